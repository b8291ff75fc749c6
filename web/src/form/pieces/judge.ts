import { addChannelHooks } from "../channel";
import { addEngineHook } from "../engine";

if (!INLINE) addEngineHook();
if (!INLINE) addChannelHooks();
