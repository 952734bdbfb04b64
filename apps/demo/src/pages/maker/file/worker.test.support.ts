import { answerAll, type Question } from './answer.js'

/** Stands in for the `Worker` that jsdom lacks, and runs the worker's own code. */
export class WorkerOnThisThread extends EventTarget {
  postMessage(questions: Question[]) {
    void answerAll(questions).then((data) => this.dispatchEvent(new MessageEvent('message', { data })))
  }

  terminate() {}
}
