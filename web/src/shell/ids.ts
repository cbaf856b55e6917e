// crypto.randomUUID is missing on plain http://192.168…, which is how friends connect.
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
