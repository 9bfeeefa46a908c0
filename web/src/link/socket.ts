/** What a line to the tables reports. It may open and close any number of times. */
export interface LineEvents {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

export interface Line {
  send(text: string): void;
  /** Gives up on the present connection, and tries for another. */
  drop(): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const CONNECT_LIMIT_MS = 15_000;

/** A WebSocket at `ws`, beside the page, that reconnects by itself. */
export function openSocket(events: LineEvents): Line {
  let socket: WebSocket | null = null;
  let retryMs = FIRST_RETRY_MS;
  let timer: number | undefined;

  function connect(): void {
    if (socket) return;
    clearTimeout(timer);
    timer = window.setTimeout(drop, CONNECT_LIMIT_MS);
    socket = new WebSocket(new URL('ws', location.href).href.replace(/^http/, 'ws'));
    socket.onopen = () => {
      clearTimeout(timer);
      retryMs = FIRST_RETRY_MS;
      events.opened();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => events.received(data);
    socket.onclose = drop;
  }

  function drop(): void {
    if (!socket) return;
    // A dead socket can take minutes to report that it closed, so stop listening first.
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    clearTimeout(timer);
    timer = window.setTimeout(connect, retryMs * (0.5 + Math.random() / 2));
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    events.closed();
  }

  addEventListener('online', connect);
  document.addEventListener('visibilitychange', () => document.hidden || connect());
  connect();
  return { send: (text) => socket?.send(text), drop };
}
