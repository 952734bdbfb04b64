// Rewrites the API reports in api/.
import { writeApiReports } from './checks/api-reports.js'
import { build } from './packaging/build.js'

build()
for (const fault of writeApiReports()) {
  console.error(fault)
  process.exitCode = 1
}
