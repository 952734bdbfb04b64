declare module 'virtual:player' {
  /** The script that plays a download. It can stand inside a `<script>`. It is large, so import it on demand. */
  export const script: string
  /** The licences of all that the script holds. */
  export const licences: string
}
