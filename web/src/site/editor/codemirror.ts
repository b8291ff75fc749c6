export * from "../../../third_party/codemirror/bundle.js";
