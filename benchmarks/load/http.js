import { Agent, request } from "node:http";

// Idle connections are dropped here before a server drops them under a request.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** Gives the answer's bytes. Anything but 200 is a fault of the run. */
export function post(port, path, body, token) {
  const headers = { "content-type": "application/json" };
  if (token) headers.authorization = `Bearer ${token}`;
  return new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port, path, method: "POST", headers, agent };
    const asking = request(options, async (response) => {
      const answer = Buffer.concat(await response.toArray());
      if (response.statusCode === 200) resolve(answer);
      else reject(new Error(`${path}: ${response.statusCode} ${answer}`));
    });
    asking.on("error", reject).end(JSON.stringify(body));
  });
}
