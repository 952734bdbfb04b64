/** Whether a key belongs to an IME. Safari sends the Enter that confirms one after the composition, with code 229. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229
