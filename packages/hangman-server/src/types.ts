import type { PlayerReport, RoomSettings } from 'hangman-core/remote'

/** The options of {@link createHangmanServer}. */
export interface ServerOptions {
  /**
   * The path of an SQLite file, or a `postgres://` address. The tables are created if they are missing.
   * @defaultValue `'hangman.sqlite'`
   */
  database?: string
  /** Decides who may create a room with a request. By default anyone may. */
  canCreate?: (request: Request) => boolean | Promise<boolean>
  /** Your own login. With it, a typed name is ignored, and a request for which it returns nothing cannot play. */
  playerOf?: (
    request: Request,
  ) => { id: string; name: string } | undefined | Promise<{ id: string; name: string } | undefined>
  /** Other sites whose pages may call the server, such as `https://school.example`. By default there are none. */
  allowOrigins?: readonly string[]
  /**
   * A room is erased this many days after it was created.
   * @defaultValue `30`
   */
  keepDays?: number
  /**
   * The most rooms that the database holds.
   * @defaultValue `10000`
   */
  maxRooms?: number
}

/** A server of rooms. Its functions need no `this`. */
export interface HangmanServer {
  /** Answers the requests of `hangman-core/remote`. Mount it at any one path, for `GET`, `POST` and `OPTIONS`. */
  fetch: (request: Request) => Promise<Response>
  /** Creates a room, so that the words never pass through a browser. It rejects with a `HangmanError` for bad settings. */
  createRoom: (settings: RoomSettings) => Promise<{ code: string; hostKey: string }>
  /** The players of a room with their points and results. It rejects with a `HangmanError` if there is no such room. */
  getResults: (code: string) => Promise<PlayerReport[]>
  /** Answers the waiting requests, and closes the database. */
  close: () => Promise<void>
}
