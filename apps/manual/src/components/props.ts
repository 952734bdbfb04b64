export interface PropDocs {
  description: string
  type: string
  /** The values of a choice between texts. */
  options?: string[]
  /** As it would be written in code. */
  defaultValue?: string
  required: boolean
  /** The interface that declares it. */
  owner: string
}

export interface ComponentDocs {
  description: string
  props: Record<string, PropDocs>
}
