import "./shell/shell.css";
import "./shell/table/table.css";
import { render } from "preact";
import { factoryFunner } from "./factory";
import { App } from "./shell/App";
import { register } from "./shell/game";

register(factoryFunner);
render(<App />, document.body.appendChild(document.createElement("div")));
