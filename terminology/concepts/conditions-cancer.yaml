# Cancers and other tumors.
kind: condition
concepts:
  breast-cancer: { snomed: '254837009', display: Malignant tumor of breast, broader: [cancer] }
  cancer: { snomed: '363346000', display: Malignant neoplastic disease }
  colon-cancer: { snomed: '363406005', display: Malignant tumor of colon, broader: [cancer, colorectal-cancer] }
  colorectal-cancer: { snomed: '363510005', display: Malignant tumor of large intestine, broader: [cancer] }
  lung-cancer: { snomed: '363358000', display: Malignant tumor of lung, broader: [cancer] }
  prostate-cancer: { snomed: '399068003', display: Malignant tumor of prostate, broader: [cancer] }
  skin-cancer: { snomed: '372130007', display: Malignant neoplasm of skin, broader: [cancer] }
