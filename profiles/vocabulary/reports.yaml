namingSystems:
  report-digest:
    description: A digest of a patient's id and the text of a radiology report.
    date: '2026-12-31'
