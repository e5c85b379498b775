# Respiratory symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  cough: { snomed: '49727002', display: Cough, topics: [respiratory] }
  productive-cough: { snomed: '28743005', display: Productive cough, broader: [cough], topics: [respiratory] }
  dry-cough: { snomed: '11833005', display: Dry cough, broader: [cough], topics: [respiratory] }
  hemoptysis: { snomed: '66857006', display: Hemoptysis, broader: [bleeding], topics: [respiratory] }
  dyspnea: { snomed: '267036007', display: Dyspnea, topics: [respiratory] }
  wheezing: { snomed: '56018004', display: Wheezing, topics: [respiratory] }
  exertional-dyspnea: { snomed: '60845006', display: Dyspnea on exertion, broader: [dyspnea], topics: [respiratory] }
  dyspnea-at-rest: { snomed: '161941007', display: Dyspnea at rest, broader: [dyspnea], topics: [respiratory] }
  respiratory-distress:
    { snomed: '271825005', display: Respiratory distress, broader: [dyspnea], topics: [respiratory] }
  pleuritic-pain: { snomed: '2237002', display: Pleuritic pain, broader: [chest-pain], topics: [respiratory] }
  painful-breathing: { snomed: '75483001', display: Breathing painful, topics: [respiratory, chest] }
  chronic-cough: { snomed: '68154008', display: Chronic cough, broader: [cough], topics: [respiratory] }
  persistent-cough: { snomed: '284523002', display: Persistent cough, broader: [cough], topics: [respiratory] }
  night-cough: { snomed: '62548007', display: Nocturnal cough, broader: [cough], topics: [respiratory] }
  chest-congestion: { display: Chest congestion, topics: [respiratory] }
  rapid-breathing: { snomed: '271823003', display: Tachypnea, topics: [respiratory] }
  hyperventilation: { snomed: '68978004', display: Hyperventilation, topics: [respiratory] }
  shallow-breathing: { snomed: '386616007', display: Shallow breathing, topics: [respiratory] }
  slow-breathing: { snomed: '86684002', display: Slow respiration, topics: [respiratory] }
  irregular-breathing: { snomed: '248585001', display: Irregular breathing, topics: [respiratory] }
  noisy-breathing: { snomed: '248573009', display: Noisy respiration, topics: [respiratory] }
  stridor: { snomed: '70407001', display: Stridor, broader: [noisy-breathing], topics: [respiratory] }
  apnea: { snomed: '1023001', display: Apnea, topics: [respiratory, sleep] }
  choking: { snomed: '249489001', display: Choking, topics: [respiratory, throat] }
  aspiration: { snomed: '58849003', display: Aspiration of food, topics: [respiratory, throat] }
