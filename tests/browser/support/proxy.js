// A proxy on loopback that delays what passes through it, and can be cut.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Delays each direction by `delay` milliseconds, give or take a third, keeping the order. */
export async function delayingProxy(url, delay) {
  const sockets = new Set();
  let isCut = false;
  let random = 1;
  const jitter = () => (random = (random * 16807) % 2147483647) / 2147483647 - 0.5;

  function carry(from, to) {
    let queue = Promise.resolve();
    const later = (action) => {
      const due = new Promise((resolve) => setTimeout(resolve, delay * (1 + (2 / 3) * jitter())));
      queue = queue.then(() => due).then(action);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => to.destroy());
  }

  const server = createServer((client) => {
    if (isCut) return client.destroy();
    const upstream = connect(Number(new URL(url).port), '127.0.0.1');
    carry(client, upstream);
    carry(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    isCut = true;
    sockets.forEach((socket) => socket.destroy());
  };
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    mend: () => { isCut = false; },
    stop: () => { cut(); server.close(); },
  };
}
