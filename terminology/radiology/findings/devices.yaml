# A device is malpositioned where the report says so, or where its tip is in one of `misplacedIn`, is short of
# `mustReach`, or is nearer to a site or farther from it than `clearance` allows.
kind: device
concepts:
  device:
    name: device
    radlex: [medical device]
    phrases:
      [
        '{line,tube} / {line,tube}',
        '{,support ,medical ,monitoring }{device,apparatus}',
        '{line,tube} and {line,tube}',
        support line,
        tubing,
      ]
  tube:
    name: tube
    radlex: [tube]
    vague: true
    phrases: [tube]
  endotracheal_tube:
    name: endotracheal tube
    radlex: [endotracheal tube]
    side: none
    misplacedIn: [bronchus, esophagus, carina, stomach]
    clearance: { carina: { least: 20, most: 70 } }
    phrases:
      [
        'extubated',
        'extubation',
        '{endotracheal,et,orotracheal,nasotracheal,breathing} tube',
        ett,
        endotracheal,
        intubated,
        intubation,
      ]
  tracheostomy_tube:
    name: tracheostomy tube
    radlex: [tracheostomy tube]
    side: none
    misplacedIn: [bronchus, esophagus]
    phrases: ['{tracheostomy,trach}{, tube, cannula}']
  enteric_tube:
    name: enteric tube
    radlex: [feeding tube]
    side: none
    misplacedIn: [airway, lung, pleura, esophagus, neck]
    mustReach: [stomach, diaphragm, abdomen]
    phrases:
      - '{enteric,feeding,enteral,nasoenteric,nasojejunal,nj,esophagogastric,gastric,transesophageal} {tube,catheter}'
      - '{dobhoff,dobbhoff,corpak}{, tube}'
  nasogastric_tube:
    name: nasogastric tube
    radlex: [nasogastric tube]
    side: none
    broader: [enteric_tube]
    phrases: ['{nasogastric,ng,ryles}{, tube, catheter}', ngt]
  orogastric_tube:
    name: orogastric tube
    radlex: [orogastric tube]
    side: none
    broader: [enteric_tube]
    phrases: ['{orogastric,og}{, tube}', ogt]
  gastrostomy_tube:
    name: gastrostomy tube
    radlex: [gastric tube]
    side: none
    snomed: Gastrostomy tube
    phrases: ['{gastrostomy,peg,g,gastrojejunostomy} tube', gastrostomy]
  chest_tube:
    name: chest tube
    radlex: [thoracostomy tube]
    misplacedIn: [soft_tissue, abdomen]
    phrases: ['{chest,thoracostomy,pleural,intercostal} {tube,drain,catheter}', thoracostomy, 'pleurx{, catheter}']
  pigtail_catheter:
    name: pigtail catheter
    radlex: [pigtail catheter]
    phrases: ['pigtail{, catheter, drain}']
  mediastinal_drain:
    name: mediastinal drain
    radlex: [mediastinal tube]
    phrases: ['{mediastinal,pericardial} {drain,tube}']
  drain:
    name: drain
    radlex: [surgical drain]
    phrases: ['{,surgical }drain', 'drainage {catheter,tube}']
  catheter:
    name: catheter
    radlex: [catheter]
    vague: true
    phrases: [catheter, cannula]
  central_venous_catheter:
    name: central venous catheter
    radlex: [central venous catheter]
    misplacedIn: [jugular_vein, azygos_vein, right_ventricle, artery, aorta, pleura, neck]
    phrases:
      - 'central {,venous }{catheter,line}'
      - cvc
      - cvl
      - '{venous,tunneled,hickman,broviac} {catheter,line}'
      - '{ij,jugular,subclavian}{, central, central venous, venous, approach} {line,catheter,sheath,introducer}'
      - cordis
  picc:
    name: peripherally inserted central catheter
    radlex: [peripheral intravenous central catheter]
    broader: [central_venous_catheter]
    phrases: ['{picc,pic}{, line, catheter}', 'peripherally inserted central{, venous} {catheter,line}']
  port:
    name: implanted port
    radlex: [central venous catheter, with port]
    broader: [central_venous_catheter]
    phrases: ['{port,portacath,port a cath,mediport,powerport,infusaport}{, catheter}']
  dialysis_catheter:
    name: dialysis catheter
    radlex: [central venous catheter]
    broader: [central_venous_catheter]
    phrases: ['{dialysis,hemodialysis,hd} {catheter,line}', permcath, permacath, vascath, vas cath]
  pulmonary_artery_catheter:
    name: pulmonary artery catheter
    radlex: [Swan-Ganz catheter]
    misplacedIn: [right_ventricle, right_atrium]
    phrases: ['swan{, ganz}{, catheter}', '{pulmonary artery,pulmonary arterial,pa} {catheter,line}']
  umbilical_arterial_catheter:
    name: umbilical arterial catheter
    radlex: [umbilical arterial catheter]
    phrases: [uac, 'umbilical {artery,arterial} {catheter,line}']
  umbilical_venous_catheter:
    name: umbilical venous catheter
    radlex: [umbilical venous catheter]
    misplacedIn: [liver, left_atrium]
    phrases: [uvc, 'umbilical {vein,venous} {catheter,line}']
  balloon_pump:
    name: intra-aortic balloon pump
    radlex: [intraaortic balloon pump]
    phrases: [iabp, '{intraaortic ,intra aortic ,}balloon pump']
  ecmo_cannula:
    name: ECMO cannula
    radlex: [catheter]
    phrases: ['ecmo{, cannula, cannulae, catheter}']
  assist_device:
    name: ventricular assist device
    radlex: [implantable device, heart]
    phrases: [lvad, impella, '{,left }ventricular assist device']
  pacemaker:
    name: pacemaker
    radlex: [pacemaker]
    phrases:
      - '{pacemaker,pacer}{, device, generator}'
      - ppm
      - 'pacing {device,system}'
      - pulse generator
      - '{cardiac,conduction} device'
  defibrillator:
    name: implanted defibrillator
    radlex: [automated implantable cardiac defibrillator]
    phrases: ['{aicd,icd,defibrillator,cardioverter defibrillator,crt d}{, device}']
  lead:
    name: lead
    radlex: [electrode]
    vague: true
    phrases: [lead, electrode, '{pacing,pacer,pacemaker,epicardial} {wire,lead}']
  ecg_lead:
    name: monitoring lead
    radlex: [electrocardiogram lead]
    phrases: ['{ecg,ekg,monitoring,monitor,telemetry} {lead,electrode,wire}', '{defibrillator,pacer,pacing} pad']
  cardiac_monitor:
    name: cardiac monitor
    radlex: [implantable device, recording electrode]
    phrases: [loop recorder, '{cardiac,patch,event,holter} monitor', cardiomems]
  prosthetic_valve:
    name: prosthetic heart valve
    radlex: [prosthetic cardiac valve]
    phrases:
      - '{prosthetic,mechanical,bioprosthetic,artificial}{, aortic, mitral, heart, cardiac, tricuspid} valve'
      - '{valve,valvular} {replacement,prosthesis,prostheses,repair}'
      - '{tavr,tavi,avr,mvr}'
      - 'annuloplasty{, ring}'
      - mitraclip
  closure_device:
    name: closure device
    radlex: [implantable device, heart]
    phrases: ['{closure,occlusion,occluder} device', occluder, watchman, amplatzer, '{atrial appendage,atrial} clip']
  stent:
    name: stent
    radlex: [stent]
    phrases: ['stent{, graft}', stenting, endograft, endoprosthesis]
  venous_filter:
    name: vena cava filter
    radlex: [venous filter]
    phrases: ['{ivc,cava,caval,greenfield} filter']
  shunt_catheter:
    name: shunt catheter
    radlex: [shunt catheter]
    phrases: ['{vp,ventriculoperitoneal,ventriculoatrial} shunt{, catheter, tubing}', 'shunt {catheter,tubing}']
  stimulator:
    name: stimulator
    radlex: [electrical stimulator]
    phrases: ['{,nerve ,cord ,spinal ,spinal cord }stimulator', neurostimulator]
  sternotomy_wires:
    name: sternotomy wires
    radlex: [surgical wire, sternum]
    side: none
    phrases: ['{sternotomy,sternal,cerclage} {wire,suture,cerclage wire,closure}', sternotomy, poststernotomy]
  wire:
    name: wire
    radlex: [wire]
    vague: true
    phrases: [wire, guidewire]
  surgical_clip:
    name: surgical clip
    radlex: [surgical clip]
    phrases: ['{,surgical ,cholecystectomy }clip']
  surgical_staple:
    name: surgical staples
    radlex: [surgical staple]
    phrases: ['{staple,suture}{, line, material}', chain suture]
  fixation_device:
    name: fixation hardware
    radlex: [fixation device]
    phrases:
      - hardware
      - '{,internal }fixation{, device, hardware, plate}'
      - orif
      - screw
      - '{metallic,metal,surgical,side} plate'
      - plate and screw
      - rod
      - nail
      - anchor
      - '{nuss,pectus} bar'
  spinal_fusion:
    name: spinal fusion hardware
    radlex: [spinal fixation device]
    phrases:
      - '{spinal,cervical,spine,lumbar,thoracic,vertebral} {fusion,fixation}{, hardware}'
      - 'fusion{, hardware}'
      - acdf
  prosthesis:
    name: prosthesis
    radlex: [prosthesis]
    phrases: [prosthesis, prostheses, arthroplasty, hemiarthroplasty, '{shoulder,hip,joint} replacement', implant]
  bone_cement:
    name: bone cement
    radlex: [surgical cement]
    phrases: [vertebroplasty, kyphoplasty, cement]
  breast_implant:
    name: breast implant
    radlex: [breast implant]
    phrases: ['breast {implant,prosthesis,prostheses,augmentation}', tissue expander]
  gastric_band:
    name: gastric band
    radlex: [implantable device, stomach]
    phrases: ['{gastric,lap} band']
  embolization_coil:
    name: embolization coil
    radlex: [embolization coil]
    phrases: ['{embolization,endovascular,embolic} coil']
  temperature_probe:
    name: temperature probe
    radlex: [temperature probe]
    phrases: ['{temperature,esophageal,ph} probe']
  nephrostomy_tube:
    name: nephrostomy tube
    radlex: [nephrostomy tube]
    phrases: ['nephrostomy{, tube, catheter}']
  intrauterine_device:
    name: intrauterine device
    radlex: [intrauterine device]
    phrases: [iud, iucd, 'intrauterine{, contraceptive} device']
  foreign_body:
    name: foreign body
    radlex: [foreign body]
    phrases:
      - 'foreign {body,object,material}'
      - '{metallic,metal} {fragment,density,object}'
      - '{swallowed,ingested} {coin,magnet,object}'
      - coin
  button_battery:
    name: button battery
    radlex: [foreign body]
    broader: [foreign_body]
    phrases: ['{button,disc,disk} battery']
  retained_item:
    name: retained surgical item
    radlex: [foreign body, surgical implement]
    broader: [foreign_body]
    phrases: ['retained{, surgical} {sponge,swab,instrument,needle,guidewire,foreign body,item}', gossypiboma]
  bullet:
    name: bullet
    radlex: [bullet]
    broader: [foreign_body]
    phrases: ['{bullet,ballistic}{, fragment}', shrapnel, pellet, buckshot]
  jewelry:
    name: jewelry
    radlex: [jewelry]
    phrases: [jewelry, jewellery, necklace, '{,nipple }piercing', nipple ring]
  broken_device:
    name: broken device
    radlex: [hardware failure]
  introducer_sheath:
    name: introducer sheath
    radlex: [catheter]
    vague: true
    phrases: ['{introducer,vascular,venous} sheath', 'introducer']
  endobronchial_valve:
    name: endobronchial valve
    radlex: [valve, bronchus]
    phrases: ['{endobronchial,bronchial} valve']
  fiducial:
    name: fiducial marker
    radlex: [fiducial]
    phrases: ['fiducial{, marker}']
  epidural_catheter:
    name: epidural catheter
    radlex: [drug delivery catheter]
    side: none
    phrases: ['{epidural,intrathecal} {catheter,line}']
  urinary_catheter:
    name: urinary catheter
    radlex: [catheter, urinary bladder]
    side: none
    phrases: ['{foley,urinary} catheter']
