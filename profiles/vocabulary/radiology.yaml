codeSystems:
  radiology-attribute:
    description: What a component of a radiology finding describes.
    codes:
      section: Section of the protocol
      combined-with: Further RadLex term of the finding
      side: Side
      severity: Severity
      change: Change since the last study
      modifier: Modifier
      size: Size in one dimension
      position: Position of the device
      placement: Placement of the device
  radiology-qualifier:
    description: How a radiology finding has changed, and how a device is placed.
    codes:
      new: New
      increased: Increased
      decreased: Decreased
      unchanged: Unchanged
      resolved: Resolved
      removed: Removed
      satisfactory: Satisfactory
      malpositioned: Malpositioned
