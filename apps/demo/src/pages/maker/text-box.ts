/** The most characters to put in a text box. A browser takes seconds to lay out the 30,000 lines of a huge list. */
export const BOX_LENGTH = 50_000
