# Words that bear on many specialties. docs/departments.md describes the format.
ignore: |
  担心, 小心, 放心, 关心, 中心
circumstances:
  child: |
    宝宝, 孩子, 小孩, 小儿, 儿童, 患儿
  newborn: |
    新生儿, 刚出生, 早产儿
  pregnant: |
    怀孕, 孕期, 孕<number>周
  trauma: |
    {摔,撞,砸,扭}{伤,了}, 车祸, 外伤
  operation: |
    {做,需要,要不要}手术, 开刀
ages:
  years: |
    <number>{岁,周岁}
  months: |
    {宝宝,孩子}<number>个月, <number>个月{的宝宝,大}
