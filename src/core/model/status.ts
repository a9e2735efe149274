/** How the service rates something, mildest first. */
export const STATUSES = ['pass', 'warning', 'fail'] as const
export type Status = (typeof STATUSES)[number]

/** The service's six assessments, most alarming first. */
export const ASSESSMENTS = ['malware', 'tampering', 'secrets', 'vulnerabilities', 'hardening', 'licenses'] as const
export type AssessmentName = (typeof ASSESSMENTS)[number]

/** What the gate decided. A later entry outranks an earlier one. */
export const VERDICTS = ['pass', 'skipped', 'submitted', 'fail', 'error'] as const
export type Verdict = (typeof VERDICTS)[number]

export function reaches(status: Status, level: Status): boolean {
  return STATUSES.indexOf(status) >= STATUSES.indexOf(level)
}

export function worstStatus(statuses: Iterable<Status>): Status {
  let worst: Status = 'pass'
  for (const status of statuses) if (reaches(status, worst)) worst = status
  return worst
}

/** No verdict at all is an error, never a pass. */
export function worstVerdict(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? 'error'
}
