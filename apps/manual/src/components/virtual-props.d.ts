declare module 'virtual:props' {
  const components: Record<string, import('./props.js').ComponentDocs>
  export default components
}
