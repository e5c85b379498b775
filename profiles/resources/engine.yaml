type: Device
description: The built-in engine or a language model, at one version of Anteroom, its terminology and its prompt.
elements:
  deviceName: 1..1
  deviceName.type: { code: model-name }
  type: 1..1
  version: 1..*
  version.type: 1..1
