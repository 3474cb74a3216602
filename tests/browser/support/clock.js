// A page whose time moves only when a test moves it, so that real key events land on exact ticks
// however busy the machine is.
export const TICK_MS = 1000 / 120;

function takeOverTime(epoch) {
  let now = 1000;
  let lastFrame = now;
  let waiting = [];
  let skipped = 0;
  performance.now = () => now;
  Date.now = () => epoch + now - 1000 + skipped;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.testClock = {
    pass(milliseconds, rate) {
      const end = now + milliseconds;
      while (lastFrame + 1000 / rate <= end) {
        now = lastFrame = Math.max(now, lastFrame + 1000 / rate);
        const callbacks = waiting;
        waiting = [];
        callbacks.forEach((callback) => callback(now));
      }
      now = end;
    },
    stall(milliseconds) { now += milliseconds; },
    sleep(milliseconds) { skipped += milliseconds; },
  };
}

export class Clock {
  /** Frames a second. */
  rate = 30;

  /** Call before the page is opened. `date` is what the device's clock shows when it loads. */
  static async install(page, date = new Date()) {
    await page.addInitScript(takeOverTime, date.getTime());
    return new Clock(page);
  }

  constructor(page) {
    this.page = page;
  }

  /** Lets time pass, with frames. */
  pass(milliseconds) {
    return this.page.evaluate(([time, rate]) => window.testClock.pass(time, rate), [milliseconds, this.rate]);
  }

  /** Lets time pass without a frame. */
  stall(milliseconds) {
    return this.page.evaluate((time) => window.testClock.stall(time), milliseconds);
  }

  /** Moves the time of day alone, as when a laptop sleeps. */
  sleep(milliseconds) {
    return this.page.evaluate((time) => window.testClock.sleep(time), milliseconds);
  }

  /**
   * Presses and releases keys at their ticks, counted from the first press, which must be at tick 0.
   * Each event is `{ tick, key, down }`. Afterwards, time runs on to tick `until`.
   */
  async play(events, until = 0) {
    let position = 0;
    const passTo = async (tick) => {
      if (tick > position) await this.pass((tick - position) * TICK_MS);
      position = Math.max(position, tick);
    };
    for (const { tick, key, down } of events) {
      // The middle of a tick is safe from rounding.
      if (tick > 0) await passTo(tick + 0.5);
      await (down ? this.page.keyboard.down(key) : this.page.keyboard.up(key));
    }
    await passTo(until);
  }
}
