# Chinese words for the medical specialties. docs/departments.md describes the format.
specialties:
  cardiology:
    decisive: |
      冠心病, {房,室}性早搏, 心脏支架
    strong: |
      心电图, 心脏彩超, 速效救心丸
    moderate: |
      心脏, 血压
    weak: |
      心
