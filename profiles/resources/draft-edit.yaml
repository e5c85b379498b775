type: Parameters
description: One edit that a clinician made to a draft. The edits are replayed in order over the patient's answers.
elements:
  parameter: { card: 1..*, sliceBy: value name }
  parameter.value[x]: { card: 1..1, types: [string] }
  parameter:action: 1..1
  parameter:action.name: { string: action }
