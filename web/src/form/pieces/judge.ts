import { addEngineHook } from "../engine";

if (!INLINE) addEngineHook();
