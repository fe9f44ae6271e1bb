import { serve } from "../../script/worker/serve.js";
import { Clang } from "./machine.js";

serve(Clang.load);
