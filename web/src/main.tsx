import "./shell/shell.css";
import "./shell/table/table.css";
import { render } from "preact";
import { dilbert } from "./dilbert";
import { factoryClient } from "./factory";
import { FUN, FUNNER } from "./factory/boxes";
import { App } from "./shell/App";
import { keepFocus } from "./shell/focus";
import { register } from "./shell/game";
import { recall } from "./shell/storage";
import { guardTaps, SETTLING_MS } from "./shell/taps";

register(factoryClient(FUNNER));
register(factoryClient(FUN));
register(dilbert);
keepFocus();
const settlingMs = recall("settling-ms", SETTLING_MS);
if (settlingMs) guardTaps(settlingMs);
render(<App />, document.body.appendChild(document.createElement("div")));
