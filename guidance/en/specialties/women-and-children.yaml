# English words that the terminology lacks, for women's and children's specialties. docs/departments.md describes the format.
specialties:
  gynecology:
    decisive: |
      {gynecologist,gynaecologist}, obgyn, ob gyn, {pap,cervical} {smear,test,screening}, smear{, test}, pcod, fallopian{, tube}
      {endometrial,uterine,cervical} polyp, endometrial {thickness,hyperplasia}, cervicitis, cervical {erosion,ectropion}, hymen
      {transvaginal,pelvic} {ultrasound,scan,exam}, menstrual cycle, menstruation, menses, {delay,postpone} {my ,}period
    strong: |
      periods, my period, menstrual, pregnancy test, ovulation, ovulate, tampon, clitoris, endometrium, white discharge
      {could,might,can} {i ,}be pregnant, {chance,chances,risk} of pregnancy
    moderate: |
      period, pregnancy, pregnant, cycle, hcg
    weak: |
      intercourse, sex
    parts: vagin, vulv, uterin, ovari, endometr, menorrh, salping, gynec, gynaec
  reproductive-medicine:
    decisive: |
      fertility, {trying,try,want,planning} {to conceive,for a baby,to have a baby,to have a child,to get pregnant}, iui, icsi, amh, hsg, embryo transfer, egg freezing
    strong: |
      conceive, follicle, follicular, fsh, get pregnant
  family-planning:
    decisive: |
      morning after pill, emergency {contraception,contraceptive,pill}, plan b, i pill, ipill, abortion, mifepristone
      {unwanted,unplanned,end the,end my,terminate the,terminate my} pregnancy, iud, copper t, coil {fitted,removed}, contraception
  obstetrics:
    decisive: |
      obstetrician, midwife, {ante,pre}natal, placenta, amniotic, amniocentesis, {anomaly,nt,nuchal,dating} scan, breech, fetus, foetus
      fetal, foetal, gestational sac, due date, umbilical cord, {in,preterm,premature} labor, nipt, {double,triple,quad} marker
    strong: |
      trimester, conceived, gestation, hcg, pregnant, pregnancy, positive pregnancy test, labor pain
    moderate: |
      delivery, breastfeeding
  pediatrics:
    decisive: |
      {pediatrician,paediatrician}, kawasaki, roseola, slapped cheek, fifth disease
    moderate: |
      diaper, nappy, daycare, nursery
  child-health:
    decisive: |
      milestones, growth chart, percentile, centile, weaning {foods,my baby}, {start,starting,introduce} solids, {toilet,potty} training
      {speech,language} delay, {well baby,well child} {visit,check}, {vaccination,immunization} schedule, head circumference, picky eater
    strong: |
      formula{, milk}, breast milk, bottle feeding, fontanelle, soft spot, thumb sucking, {baby,child} food
  neonatology:
    decisive: |
      {newborn,neonatal} jaundice, cord stump, meconium, nicu, phototherapy for jaundice, heel prick
  pediatric-surgery:
    decisive: |
      hypospadias, intussusception, pyloric stenosis, hirschsprung, hirschsprungs, tongue tie
