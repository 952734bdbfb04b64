import { useMemo } from 'react'
import type { PageProps } from '../../controls/page.js'
import { BadLink } from '../../game/link/bad-link.js'
import { readCode } from '../../game/link/code.js'
import { LessonView } from './lesson-view.js'
import './class.css'

/** The page that a link to a game opens, with the site's header or, in a frame, without it. */
export default function ClassPage({ rest }: PageProps) {
  const opened = useMemo(() => readCode(rest), [rest])
  return 'fault' in opened ? <BadLink fault={opened.fault} /> : <LessonView key={opened.id} opened={opened} />
}
