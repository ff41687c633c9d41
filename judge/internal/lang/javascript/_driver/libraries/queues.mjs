// @ts-check
// Published solutions use two versions of the priority queues, which the constructor's argument tells apart.
import { Deque } from "@datastructures-js/deque";
import * as current from "@datastructures-js/priority-queue";
import { Queue } from "@datastructures-js/queue";
import * as older from "priority-queue-5";

/**
 * @param {boolean} wrapsElements Whether the source reads `.element` or `.priority`, which decides when there is no argument.
 */
export default function queues(wrapsElements) {
  /**
   * @param {new (...args: any[]) => object} Current
   * @param {any} Older Its own typings call one of its classes abstract, though solutions construct it.
   */
  const either = (Current, Older) =>
    class extends Current {
      /** @param {unknown[]} args */
      constructor(...args) {
        const [options] = args;
        if (options === undefined ? wrapsElements : typeof options === "object" && options !== null) return new Older(options);
        super(...args);
      }
    };
  return {
    Queue,
    Deque,
    PriorityQueue: either(current.PriorityQueue, older.PriorityQueue),
    MinPriorityQueue: either(current.MinPriorityQueue, older.MinPriorityQueue),
    MaxPriorityQueue: either(current.MaxPriorityQueue, older.MaxPriorityQueue),
  };
}
