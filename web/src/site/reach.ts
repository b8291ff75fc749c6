const thisComputer = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const privateAddress = /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f(e80|[cd]\w\w):.*)$/;
const privateName = /^([^.[]+|.*\.(local|internal|lan|home\.arpa))$/;

/** Where an address works, if that is not everywhere. */
export function reachOf({ protocol, hostname }: URL | Location): "this computer" | "your network" | undefined {
  if (protocol == "file:" || thisComputer.test(hostname)) return "this computer";
  return privateAddress.test(hostname) || privateName.test(hostname) ? "your network" : undefined;
}
