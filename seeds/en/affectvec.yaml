language: en
description: An inventory of English emotion names, each its own seed, after Raji and de Melo (2020).
provenance: Emotion names from WordNet-Affect (Strapparava and Valitutti 2004), HUMAINE's EARL 0.4.0 and the
  hyponyms of "emotion" in Princeton WordNet, selected by a model.
categories:
  abhorrence: {words: [abhorrence], source: [wordnet-affect, wordnet]}
  admiration: {words: [admiration], source: [wordnet-affect]}
  adoration: {words: [adoration], source: [wordnet]}
  affection: {words: [affection], source: [wordnet-affect, earl]}
  aggravation: {words: [aggravation], source: [wordnet-affect, wordnet]}
  aggression: {words: [aggression], source: [wordnet-affect, wordnet]}
  alarm: {words: [alarm], source: [wordnet-affect, wordnet]}
  alienation: {words: [alienation], source: [wordnet-affect]}
  amicability: {words: [amicability], source: [wordnet-affect]}
  amusement: {words: [amusement], source: [wordnet-affect, earl]}
  anger: {words: [anger], source: [wordnet-affect, earl, wordnet]}
  angst: {words: [angst], source: [wordnet-affect, wordnet]}
  animosity: {words: [animosity], source: [wordnet-affect, wordnet]}
  animus: {words: [animus], source: [wordnet]}
  annoyance: {words: [annoyance], source: [wordnet-affect, earl, wordnet]}
  antagonism: {words: [antagonism], source: [wordnet-affect, wordnet]}
  anticipation: {words: [anticipation], source: [wordnet-affect]}
  antipathy: {words: [antipathy], source: [wordnet-affect]}
  anxiety: {words: [anxiety], source: [wordnet-affect, earl, wordnet]}
  anxiousness: {words: [anxiousness], source: [wordnet-affect, wordnet]}
  apathy: {words: [apathy], source: [wordnet-affect]}
  apprehension: {words: [apprehension], source: [wordnet-affect, wordnet]}
  approval: {words: [approval], source: [wordnet-affect]}
  ardor: {words: [ardor], source: [wordnet]}
  astonishment: {words: [astonishment], source: [wordnet-affect]}
  attachment: {words: [attachment], source: [wordnet-affect]}
  awe: {words: [awe], source: [wordnet-affect, wordnet]}
  belligerence: {words: [belligerence], source: [wordnet-affect, wordnet]}
  belonging: {words: [belonging], source: [wordnet-affect]}
  beneficence: {words: [beneficence], source: [wordnet-affect, wordnet]}
  benevolence: {words: [benevolence], source: [wordnet-affect, wordnet]}
  bereavement: {words: [bereavement], source: [wordnet]}
  bitterness: {words: [bitterness], source: [wordnet]}
  blessedness: {words: [blessedness], source: [wordnet]}
  boredom: {words: [boredom], source: [earl]}
  brotherhood: {words: [brotherhood], source: [wordnet-affect]}
  calmness: {words: [calmness], source: [wordnet-affect, earl]}
  captivation: {words: [captivation], source: [wordnet-affect]}
  caring: {words: [caring], source: [wordnet]}
  chagrin: {words: [chagrin], source: [wordnet-affect]}
  cheerfulness: {words: [cheerfulness], source: [wordnet-affect]}
  cheerlessness: {words: [cheerlessness], source: [wordnet-affect]}
  chill: {words: [chill], source: [wordnet-affect, wordnet]}
  closeness: {words: [closeness], source: [wordnet-affect]}
  comfort: {words: [comfort], source: [wordnet]}
  comfortableness: {words: [comfortableness], source: [wordnet-affect]}
  commiseration: {words: [commiseration], source: [wordnet-affect]}
  compassion: {words: [compassion], source: [wordnet-affect]}
  complacency: {words: [complacency], source: [wordnet-affect]}
  compunction: {words: [compunction], source: [wordnet-affect]}
  concern: {words: [concern], source: [wordnet]}
  confidence: {words: [confidence], source: [wordnet-affect]}
  confusion: {words: [confusion], source: [wordnet-affect]}
  conscience: {words: [conscience], source: [wordnet-affect]}
  consternation: {words: [consternation], source: [wordnet]}
  contempt: {words: [contempt], source: [wordnet-affect, earl]}
  contentment: {words: [contentment], source: [wordnet-affect, earl]}
  coolness: {words: [coolness], source: [wordnet-affect]}
  courage: {words: [courage], source: [earl]}
  covetousness: {words: [covetousness], source: [wordnet-affect, wordnet]}
  creeps: {words: [creeps], source: [wordnet-affect, wordnet]}
  cruelty: {words: [cruelty], source: [wordnet-affect]}
  cynicism: {words: [cynicism], source: [wordnet-affect]}
  daze: {words: [daze], source: [wordnet-affect]}
  defeatism: {words: [defeatism], source: [wordnet-affect]}
  delight: {words: [delight], source: [earl]}
  demoralization: {words: [demoralization], source: [wordnet-affect]}
  depression: {words: [depression], source: [wordnet-affect]}
  despair: {words: [despair], source: [wordnet-affect, earl]}
  despondency: {words: [despondency], source: [wordnet-affect]}
  detestation: {words: [detestation], source: [wordnet]}
  devotion: {words: [devotion], source: [wordnet-affect, wordnet]}
  diffidence: {words: [diffidence], source: [wordnet-affect, wordnet]}
  disappointment: {words: [disappointment], source: [earl]}
  disapproval: {words: [disapproval], source: [wordnet-affect]}
  discomfiture: {words: [discomfiture], source: [wordnet-affect, wordnet]}
  discouragement: {words: [discouragement], source: [wordnet-affect]}
  disgust: {words: [disgust], source: [wordnet-affect, earl]}
  disinclination: {words: [disinclination], source: [wordnet-affect]}
  dislike: {words: [dislike], source: [wordnet-affect]}
  dismay: {words: [dismay], source: [wordnet]}
  displeasure: {words: [displeasure], source: [wordnet-affect, wordnet]}
  disquiet: {words: [disquiet], source: [wordnet]}
  distress: {words: [distress], source: [wordnet-affect]}
  doubt: {words: [doubt], source: [earl]}
  dread: {words: [dread], source: [wordnet]}
  dudgeon: {words: [dudgeon], source: [wordnet-affect, wordnet]}
  dysphoria: {words: [dysphoria], source: [wordnet-affect]}
  eagerness: {words: [eagerness], source: [wordnet-affect]}
  earnestness: {words: [earnestness], source: [wordnet-affect]}
  easiness: {words: [easiness], source: [wordnet-affect]}
  ecstasy: {words: [ecstasy], source: [wordnet]}
  edginess: {words: [edginess], source: [wordnet-affect, wordnet]}
  ego: {words: [ego], source: [wordnet-affect]}
  elation: {words: [elation], source: [wordnet-affect, earl, wordnet]}
  embarrassment: {words: [embarrassment], source: [wordnet-affect, earl, wordnet]}
  embitterment: {words: [embitterment], source: [wordnet]}
  empathy: {words: [empathy], source: [wordnet-affect, earl]}
  encouragement: {words: [encouragement], source: [wordnet-affect]}
  enmity: {words: [enmity], source: [wordnet]}
  enthusiasm: {words: [enthusiasm], source: [wordnet-affect]}
  envy: {words: [envy], source: [wordnet-affect, earl, wordnet]}
  euphoria: {words: [euphoria], source: [wordnet-affect, wordnet]}
  exaltation: {words: [exaltation], source: [wordnet]}
  exasperation: {words: [exasperation], source: [wordnet]}
  excitement: {words: [excitement], source: [earl, wordnet]}
  exhilaration: {words: [exhilaration], source: [wordnet-affect, wordnet]}
  exuberance: {words: [exuberance], source: [wordnet-affect, wordnet]}
  exultation: {words: [exultation], source: [wordnet-affect, wordnet]}
  favor: {words: [favor], source: [wordnet-affect]}
  fear: {words: [fear], source: [wordnet-affect, earl, wordnet]}
  fearfulness: {words: [fearfulness], source: [wordnet]}
  fearlessness: {words: [fearlessness], source: [wordnet-affect]}
  felicity: {words: [felicity], source: [wordnet]}
  fidget: {words: [fidget], source: [wordnet-affect]}
  fondness: {words: [fondness], source: [wordnet-affect]}
  foreboding: {words: [foreboding], source: [wordnet-affect, wordnet]}
  forgiveness: {words: [forgiveness], source: [wordnet-affect]}
  friendliness: {words: [friendliness], source: [wordnet-affect, earl]}
  fright: {words: [fright], source: [wordnet]}
  frisson: {words: [frisson], source: [wordnet-affect, wordnet]}
  frustration: {words: [frustration], source: [wordnet-affect, earl, wordnet]}
  fulfillment: {words: [fulfillment], source: [wordnet-affect]}
  fury: {words: [fury], source: [wordnet-affect, wordnet]}
  gladness: {words: [gladness], source: [wordnet-affect]}
  gloat: {words: [gloat], source: [wordnet-affect]}
  gloom: {words: [gloom], source: [wordnet-affect, wordnet]}
  gloominess: {words: [gloominess], source: [wordnet]}
  gratefulness: {words: [gratefulness], source: [wordnet-affect]}
  gratification: {words: [gratification], source: [wordnet]}
  gratitude: {words: [gratitude], source: [wordnet-affect]}
  grief: {words: [grief], source: [wordnet-affect]}
  grievance: {words: [grievance], source: [wordnet]}
  grudge: {words: [grudge], source: [wordnet-affect, wordnet]}
  guilt: {words: [guilt], source: [wordnet-affect, earl]}
  gusto: {words: [gusto], source: [wordnet-affect]}
  happiness: {words: [happiness], source: [wordnet-affect, earl, wordnet]}
  harassment: {words: [harassment], source: [wordnet-affect, wordnet]}
  hate: {words: [hate], source: [wordnet-affect, wordnet]}
  hatred: {words: [hatred], source: [wordnet]}
  heartlessness: {words: [heartlessness], source: [wordnet-affect]}
  helplessness: {words: [helplessness], source: [wordnet-affect, earl]}
  hesitance: {words: [hesitance], source: [wordnet-affect, wordnet]}
  hilarity: {words: [hilarity], source: [wordnet-affect]}
  hope: {words: [hope], source: [earl]}
  hopefulness: {words: [hopefulness], source: [wordnet-affect]}
  hopelessness: {words: [hopelessness], source: [wordnet-affect]}
  horror: {words: [horror], source: [wordnet-affect, wordnet]}
  hostility: {words: [hostility], source: [wordnet-affect, wordnet]}
  humility: {words: [humility], source: [wordnet-affect]}
  hurt: {words: [hurt], source: [earl]}
  hysteria: {words: [hysteria], source: [wordnet-affect, wordnet]}
  impatience: {words: [impatience], source: [wordnet-affect]}
  indifference: {words: [indifference], source: [wordnet-affect]}
  indignation: {words: [indignation], source: [wordnet-affect, wordnet]}
  infatuation: {words: [infatuation], source: [wordnet]}
  infuriation: {words: [infuriation], source: [wordnet-affect, wordnet]}
  ingratitude: {words: [ingratitude], source: [wordnet-affect]}
  insecurity: {words: [insecurity], source: [wordnet-affect, wordnet]}
  interest: {words: [interest], source: [earl]}
  intimidation: {words: [intimidation], source: [wordnet]}
  ire: {words: [ire], source: [wordnet]}
  irritation: {words: [irritation], source: [earl, wordnet]}
  isolation: {words: [isolation], source: [wordnet-affect]}
  jealousy: {words: [jealousy], source: [wordnet-affect, wordnet]}
  jitteriness: {words: [jitteriness], source: [wordnet-affect, wordnet]}
  jollity: {words: [jollity], source: [wordnet-affect]}
  joy: {words: [joy], source: [wordnet-affect, earl, wordnet]}
  joyfulness: {words: [joyfulness], source: [wordnet]}
  jubilation: {words: [jubilation], source: [wordnet]}
  kindheartedness: {words: [kindheartedness], source: [wordnet-affect]}
  levity: {words: [levity], source: [wordnet-affect]}
  liking: {words: [liking], source: [wordnet-affect]}
  loathing: {words: [loathing], source: [wordnet]}
  love: {words: [love], source: [wordnet-affect, earl, wordnet]}
  lovingness: {words: [lovingness], source: [wordnet-affect, wordnet]}
  loyalty: {words: [loyalty], source: [wordnet-affect, wordnet]}
  maleficence: {words: [maleficence], source: [wordnet-affect, wordnet]}
  malevolence: {words: [malevolence], source: [wordnet-affect, wordnet]}
  malice: {words: [malice], source: [wordnet-affect, wordnet]}
  meekness: {words: [meekness], source: [wordnet-affect]}
  melancholy: {words: [melancholy], source: [wordnet-affect]}
  merriment: {words: [merriment], source: [wordnet-affect]}
  misanthropy: {words: [misanthropy], source: [wordnet-affect, wordnet]}
  misery: {words: [misery], source: [wordnet-affect]}
  misgiving: {words: [misgiving], source: [wordnet]}
  misogyny: {words: [misogyny], source: [wordnet-affect, wordnet]}
  mournfulness: {words: [mournfulness], source: [wordnet-affect]}
  mourning: {words: [mourning], source: [wordnet]}
  murderousness: {words: [murderousness], source: [wordnet-affect, wordnet]}
  nausea: {words: [nausea], source: [wordnet-affect]}
  nervousness: {words: [nervousness], source: [wordnet]}
  oppression: {words: [oppression], source: [wordnet-affect]}
  optimism: {words: [optimism], source: [wordnet-affect]}
  outrage: {words: [outrage], source: [wordnet]}
  panic: {words: [panic], source: [wordnet-affect, wordnet]}
  peace: {words: [peace], source: [wordnet-affect]}
  pensiveness: {words: [pensiveness], source: [wordnet-affect]}
  pessimism: {words: [pessimism], source: [wordnet-affect]}
  pique: {words: [pique], source: [wordnet-affect, wordnet]}
  placidity: {words: [placidity], source: [wordnet-affect]}
  playfulness: {words: [playfulness], source: [wordnet-affect]}
  pleasure: {words: [pleasure], source: [earl]}
  poignance: {words: [poignance], source: [wordnet]}
  politeness: {words: [politeness], source: [earl]}
  powerlessness: {words: [powerlessness], source: [earl]}
  pride: {words: [pride], source: [earl]}
  protectiveness: {words: [protectiveness], source: [wordnet-affect]}
  rage: {words: [rage], source: [wordnet]}
  rancor: {words: [rancor], source: [wordnet]}
  rapture: {words: [rapture], source: [wordnet]}
  regard: {words: [regard], source: [wordnet-affect]}
  rejoicing: {words: [rejoicing], source: [wordnet-affect]}
  relaxation: {words: [relaxation], source: [earl]}
  relief: {words: [relief], source: [earl]}
  repentance: {words: [repentance], source: [wordnet-affect]}
  repugnance: {words: [repugnance], source: [wordnet-affect]}
  resentment: {words: [resentment], source: [wordnet-affect, wordnet]}
  resignation: {words: [resignation], source: [wordnet-affect]}
  reverence: {words: [reverence], source: [wordnet-affect, wordnet]}
  sadness: {words: [sadness], source: [wordnet-affect, earl, wordnet]}
  satisfaction: {words: [satisfaction], source: [wordnet-affect, earl, wordnet]}
  scare: {words: [scare], source: [wordnet-affect, wordnet]}
  scruple: {words: [scruple], source: [wordnet-affect, wordnet]}
  serenity: {words: [serenity], source: [earl]}
  shame: {words: [shame], source: [wordnet-affect, earl]}
  shock: {words: [shock], source: [earl]}
  shyness: {words: [shyness], source: [wordnet-affect, wordnet]}
  smugness: {words: [smugness], source: [wordnet-affect]}
  solicitude: {words: [solicitude], source: [wordnet-affect]}
  sorrow: {words: [sorrow], source: [wordnet-affect, wordnet]}
  spite: {words: [spite], source: [wordnet]}
  stress: {words: [stress], source: [earl]}
  stupefaction: {words: [stupefaction], source: [wordnet-affect]}
  surprise: {words: [surprise], source: [wordnet-affect, earl]}
  suspense: {words: [suspense], source: [wordnet]}
  sympathy: {words: [sympathy], source: [wordnet-affect]}
  tenderness: {words: [tenderness], source: [wordnet-affect]}
  tension: {words: [tension], source: [earl]}
  terror: {words: [terror], source: [wordnet]}
  thrill: {words: [thrill], source: [wordnet]}
  timidity: {words: [timidity], source: [wordnet-affect, wordnet]}
  titillation: {words: [titillation], source: [wordnet-affect, wordnet]}
  togetherness: {words: [togetherness], source: [wordnet-affect]}
  torment: {words: [torment], source: [wordnet]}
  tranquillity: {words: [tranquillity], source: [wordnet-affect]}
  trepidation: {words: [trepidation], source: [wordnet-affect, wordnet]}
  triumph: {words: [triumph], source: [wordnet-affect, wordnet]}
  trust: {words: [trust], source: [earl]}
  tumult: {words: [tumult], source: [wordnet-affect]}
  umbrage: {words: [umbrage], source: [wordnet-affect, wordnet]}
  uneasiness: {words: [uneasiness], source: [wordnet]}
  unfriendliness: {words: [unfriendliness], source: [wordnet-affect]}
  unhappiness: {words: [unhappiness], source: [wordnet]}
  unrest: {words: [unrest], source: [wordnet-affect]}
  veneration: {words: [veneration], source: [wordnet]}
  vengefulness: {words: [vengefulness], source: [wordnet]}
  vexation: {words: [vexation], source: [wordnet]}
  vindictiveness: {words: [vindictiveness], source: [wordnet-affect, wordnet]}
  warmheartedness: {words: [warmheartedness], source: [wordnet-affect, wordnet]}
  weepiness: {words: [weepiness], source: [wordnet-affect]}
  willies: {words: [willies], source: [wordnet]}
  woe: {words: [woe], source: [wordnet-affect]}
  wonder: {words: [wonder], source: [wordnet-affect]}
  worry: {words: [worry], source: [earl, wordnet]}
  worship: {words: [worship], source: [wordnet-affect, wordnet]}
  wrath: {words: [wrath], source: [wordnet-affect, wordnet]}
