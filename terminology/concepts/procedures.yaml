# Operations and treatments that patients give as past history.
kind: procedure
concepts:
  appendectomy: { snomed: '80146002', display: Appendectomy }
  cabg: { snomed: '232717009', display: Coronary artery bypass graft, broader: [heart-surgery] }
  cataract-surgery: { display: Cataract surgery }
  cesarean-section: { snomed: '11466000', display: Cesarean section }
  chemotherapy: { snomed: '367336001', display: Chemotherapy }
  cholecystectomy: { snomed: '38102005', display: Cholecystectomy }
  colonoscopy: { snomed: '73761001', display: Colonoscopy }
  coronary-stent-placement: { snomed: '36969009', display: Placement of stent in coronary artery }
  dialysis: { snomed: '265764009', display: Renal dialysis }
  heart-surgery: { snomed: '64915003', display: Operation on heart }
  hernia-repair: { snomed: '50465008', display: Hernia repair }
  hip-replacement: { snomed: '398010007', display: Prosthetic arthroplasty of hip, broader: [joint-replacement] }
  hysterectomy: { snomed: '236886002', display: Hysterectomy }
  joint-replacement: { display: Joint replacement }
  kidney-transplant: { snomed: '70536003', display: Transplant of kidney, broader: [organ-transplant] }
  knee-replacement: { snomed: '19063003', display: Arthroplasty of knee, broader: [joint-replacement] }
  mastectomy: { snomed: '1231734007', display: Excision of breast }
  organ-transplant: { snomed: '77465005', display: Transplantation }
  pacemaker-insertion: { snomed: '307280005', display: Implantation of cardiac pacemaker }
  radiotherapy: { snomed: '108290001', display: Radiation oncology AND/OR radiotherapy }
  splenectomy: { snomed: '234319005', display: Splenectomy }
  thyroidectomy: { snomed: '13619001', display: Thyroidectomy }
  tonsillectomy: { snomed: '173422009', display: Tonsillectomy }
  tubal-ligation: { snomed: '77543007', display: Ligation of fallopian tube }
  vasectomy: { snomed: '22523008', display: Vasectomy }
  wisdom-tooth-removal: { display: Wisdom tooth removal }
