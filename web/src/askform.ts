// askform.js: defines <ask-form>, and the global askform.

import * as api from "./element/api";
import { AskForm } from "./element/element";

// Each linked fragment on a page loads this script again.
if (!customElements.get("ask-form")) {
  Object.assign(window, { askform: { validate: api.validate, import: api.importRequest, replyTo: api.replyTo } });
  customElements.define("ask-form", AskForm);
}
