import { strToU8 } from 'fflate'
import type { Word } from 'hangman-core'
import { useEffect, useMemo } from 'react'
import { saveFile } from '../../../browser/save-file.js'
import { Icon } from '../../../controls/icon.js'
import { useMessages } from '../../../language/messages.js'
import { fileNameOf } from '../downloads/file-name.js'
import { editList } from '../lists/edit.js'
import { nameOf } from '../lists/names.js'
import { contentOf, rowOf } from '../lists/row.js'
import type { SavedList } from '../lists/saved-list.js'
import { reopenSource } from '../reading/open-source.js'
import { lastPlayed, withPlayed } from './played.js'

type UncheckedNoticeProps = NonNullable<SavedList['unchecked']> & { list: SavedList; words: readonly Word[] }

const textOf = (words: readonly Word[]) => words.map((word) => contentOf(rowOf('', word))).join()

/** Asks the teacher to check a list that came from version 1, and offers what it takes to put it right. */
export function UncheckedNotice({ list, words, input, strayEdits }: UncheckedNoticeProps) {
  const t = useMessages('lists')
  const played = useMemo(() => lastPlayed(list.results), [list.results])
  const differs = useMemo(() => played.length > 0 && textOf(played) !== textOf(words), [played, words])
  useEffect(() => void reopenSource(list.id, input, String), [list.id, input])

  function download() {
    const { source } = input
    if (source.kind === 'text') saveFile(new File([source.text], `${fileNameOf(nameOf(list))}.txt`))
    else saveFile(new File([new Uint8Array(strToU8(atob(source.base64), true))], source.name))
  }

  return (
    <div className="notice stack maker-question">
      <p>{t('unchecked')}</p>
      {strayEdits > 0 && <b>{t('strayEdits', { count: strayEdits })}</b>}
      {differs && <b>{t('differs')}</b>}
      <div className="row">
        <button type="button" className="button primary" onClick={() => editList(() => ({ unchecked: undefined }))}>
          {t('checked')}
        </button>
        {differs && (
          <button
            type="button"
            className="button"
            onClick={() => editList((now) => ({ rows: withPlayed(now, played) }))}
          >
            {t('usePlayed')}
          </button>
        )}
        <button type="button" className="button" data-costly onClick={download}>
          <Icon name="download" />
          {t('original')}
        </button>
      </div>
    </div>
  )
}
