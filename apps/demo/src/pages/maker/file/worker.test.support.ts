import { answer, type Question } from './answer.js'

/** Stands in for the `Worker` that jsdom lacks, and runs the worker's own code. */
export class WorkerOnThisThread extends EventTarget {
  postMessage(question: Question) {
    void answer(question).then((data) => this.dispatchEvent(new MessageEvent('message', { data })))
  }

  terminate() {}
}
