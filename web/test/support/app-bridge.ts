// Runs in the host's page: the official bridge, around the frame of an MCP App.

import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

Object.assign(window, { sent: [], heights: [], calls: [], refusals: [] });

window.openView = async ({ url, sandbox, capabilities, hostContext }) => {
  await window.bridge?.close();
  const frame = document.createElement("iframe");
  frame.sandbox = sandbox;
  frame.style = "width:100%;border:0;display:block";
  document.body.replaceChildren(frame);

  const bridge = new AppBridge(null, { name: "test", version: "1" }, capabilities, { hostContext: { ...hostContext, viewState: window.viewState ?? null } });
  bridge.onmessage = async ({ content }) => {
    const refusal = window.refusals.shift();
    if (refusal == "error") throw new Error("The chat is busy");
    if (!refusal) window.sent.push(content[0].text);
    return refusal ? { isError: true } : {};
  };
  bridge.oncalltool = (params) => {
    window.calls.push(params.name);
    return window.server("callTool", params);
  };
  bridge.onopenlink = async ({ url }) => {
    window.calls.push(url);
    return {};
  };
  bridge.onreadresource = (params) => {
    window.calls.push(params.uri);
    return window.server("readResource", params);
  };
  bridge.onsetviewstate = async ({ state }) => {
    window.viewState = state;
    return {};
  };
  bridge.onrequestdisplaymode = async ({ mode }) => {
    window.calls.push(mode);
    window.stateAtSwitch = window.viewState;
    return { mode };
  };
  bridge.onsizechange = ({ height }) => {
    window.heights.push(height);
    frame.style.height = `${height}px`;
  };
  const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.src = url;
  await initialized;
  window.bridge = bridge;
};
