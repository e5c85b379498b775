// @medplum/core reads the global WebSocket as it loads, and Node 20 has none. Nothing here opens a socket.
(globalThis as { WebSocket?: unknown }).WebSocket ??= class {};
