import "./shell/shell.css";
import "./shell/table/table.css";
import { render } from "preact";
import { dilbert } from "./dilbert";
import { factoryFunner } from "./factory";
import { App } from "./shell/App";
import { register } from "./shell/game";

register(factoryFunner);
register(dilbert);
render(<App />, document.body.appendChild(document.createElement("div")));
