import { alphabetFor } from 'hangman-core/alphabets'
import { readWordList, type WordList } from 'hangman-core/lists'
import { Hangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { useState } from 'react'
import { Code } from '../page/code.js'
import { useLocale } from '../toolbar/languages.js'
import './list-reader.css'

const SAMPLE = '1. la manzana - apple\n2. el niño - boy\n3. el árbol - tree\n4. el niño - child'
const WORDS_SHOWN = 8

type Reading = { list: WordList; messages: string[] } | { list?: undefined; messages: string[] }

function found(list: WordList): Reading {
  const skipped = list.skipped.map(({ line, message }) => `Line ${line}: ${message}`)
  return { list, messages: [...list.warnings.map(({ message }) => message), ...skipped].slice(0, WORDS_SHOWN) }
}

const refused = (error: unknown): Reading => ({ messages: [error instanceof Error ? error.message : String(error)] })

function readText(text: string): Reading {
  try {
    return found(readWordList(text))
  } catch (error) {
    return refused(error)
  }
}

const readFile = (file: File) =>
  import('hangman-files').then(({ readWordFile }) => readWordFile(file)).then(found, refused)

/** Reads the reader's own text or file, and plays it. */
export function ListReader() {
  const locale = useLocale()
  const [{ list, messages }, setReading] = useState(() => readText(SAMPLE))
  const shown = list?.words.slice(0, WORDS_SHOWN) ?? []
  const json = `[\n${shown.map((word) => `  ${JSON.stringify(word)}`).join(',\n')}\n]`

  return (
    <>
      <div className="manual-fields list-reader">
        <label>
          Type or paste a list
          <textarea
            rows={5}
            dir="auto"
            defaultValue={SAMPLE}
            onChange={({ target }) => setReading(readText(target.value))}
          />
        </label>
        <label>
          Or open a file
          <input
            type="file"
            onChange={({ target }) => target.files?.[0] && void readFile(target.files[0]).then(setReading)}
          />
        </label>
        <div role="status">
          {messages.map((message) => (
            <p key={message}>{message}</p>
          ))}
        </div>
      </div>
      {list && (
        <>
          <div className="manual-stage">
            <Hangman key={json} words={list.words} locale={locale} alphabet={alphabetFor(list)} />
          </div>
          <Code name={`words: ${shown.length} of ${list.words.length}`} language="json" code={json} />
        </>
      )}
    </>
  )
}
