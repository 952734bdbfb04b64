import { useRef, type ReactNode } from 'react'

interface FileButtonProps {
  multiple?: boolean
  /** Gets at least one file. */
  onFiles: (files: File[]) => void
  /** The label. */
  children: ReactNode
}

/** A button that opens the system's file picker. */
export function FileButton({ multiple, onFiles, children }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <button type="button" className="button" onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])]
          // Else the same file, once mended, could not be picked again.
          target.value = ''
          if (files.length > 0) onFiles(files)
        }}
      />
    </>
  )
}
