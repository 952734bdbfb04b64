import { Select } from '../../../controls/select.js'
import { useMessages } from '../../../language/messages.js'
import type { Input } from './input.js'
import { changeInput } from './open-source.js'
import type { Reading } from './reading.js'

/** The encodings on offer. Few teachers know their names, so each shows some letters that it is used for. */
const ENCODINGS = new Map(
  Object.entries({
    'utf-8': 'Unicode',
    'windows-1252': 'é ñ ü å',
    macintosh: 'é ñ ü å',
    'windows-1250': 'č ł ő ş',
    'iso-8859-2': 'č ł ő ş',
    'windows-1257': 'ā ė ų',
    'windows-1254': 'ğ ı ş',
    'windows-1258': 'ă ơ ư',
    'windows-1251': 'б ж я',
    'koi8-u': 'б ж я',
    ibm866: 'б ж я',
    'windows-1253': 'α β γ',
    'windows-1255': 'עברית',
    'windows-1256': 'عربي',
    'windows-874': 'ไทย',
    gb18030: '简体',
    big5: '繁體',
    shift_jis: '日本語',
    'euc-jp': '日本語',
    'euc-kr': '한국어',
  }),
)

/** How a ZIP file starts, in base64. Its text is always Unicode. */
const OFFICE_FILE = 'UEsDB'

/** The menus for a workbook's sheet, and for a text file's encoding. */
export function FileChoices({ input, reading: { sheets = [] } }: { input: Input; reading: Reading }) {
  const t = useMessages('maker')
  const { source } = input
  if (source.kind !== 'file') return null
  return (
    <>
      {sheets.length > 1 && (
        <Select
          label={t('sheet')}
          value={input.sheet}
          options={['', ...sheets]}
          nameOf={(sheet) => sheet || t('automatic')}
          onChange={(sheet) => changeInput({ sheet, separator: '', columns: {}, lessonColumn: undefined })}
        />
      )}
      {!source.base64.startsWith(OFFICE_FILE) && (
        <Select
          label={t('encoding')}
          value={input.encoding}
          options={['', ...ENCODINGS.keys()]}
          nameOf={(encoding) => (encoding ? `${ENCODINGS.get(encoding)} · ${encoding}` : t('automatic'))}
          onChange={(encoding) => changeInput({ encoding })}
        />
      )}
    </>
  )
}
