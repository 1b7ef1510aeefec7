language: en
description: Three to five prototypical English words for each pole of 44 affect axes.
provenance: Axes from Pitel and Grefenstette (LREC 2008). The words are model-labelled.
axes:
  - [advantage, disadvantage]
  - [love, hate]
  - [amity, opposition]
  - [loyalty, treachery]
  - [attraction, repulsion]
  - [morality, immorality]
  - [clarity, confusion]
  - [protection, harm]
  - [comfort, irritation]
  - [frankness, slyness]
  - [cooperation, conflict]
  - [peace, violence]
  - [courage, cowardice]
  - [persuasion, obligation]
  - [creation, destruction]
  - [pleasure, pain]
  - [desire, avoidance]
  - [praise, insult]
  - [energy, fatigue]
  - [predictability, surprise]
  - [excitement, boredom]
  - [promise, warning]
  - [facilitation, obstruction]
  - [benevolence, crime]
  - [joy, sadness]
  - [sense, absurdity]
  - [health, sickness]
  - [responsibility, irresponsibility]
  - [honesty, dishonesty]
  - [sanity, madness]
  - [humility, pride]
  - [security, insecurity]
  - [amusement, horror]
  - [altruism, selfishness]
  - [innocence, guilt]
  - [sensitivity, insensitivity]
  - [intelligence, stupidity]
  - [strength, weakness]
  - [justice, injustice]
  - [success, failure]
  - [life, death]
  - [superiority, inferiority]
  - [abundance, lack]
  - [admiration, denigration]
categories:
  advantage:
    label: Advantage
    words: [advantage, advantageous, benefit, beneficial]
  disadvantage:
    label: Disadvantage
    words: [disadvantage, drawback, detriment, unfavorable]
  love:
    label: Love
    words: [love, loving, affection, adore]
  hate:
    label: Hate
    words: [hate, hatred, hateful, detest]
  amity:
    label: Amity
    words: [amity, friendship, friendly, agree]
  opposition:
    label: Opposition
    words: [opposition, oppose, opponent, hostile]
  loyalty:
    label: Loyalty
    words: [loyalty, loyal, faithful, fidelity]
  treachery:
    label: Treachery
    words: [treachery, treacherous, betray, betrayal]
  attraction:
    label: Attraction
    words: [attraction, attract, attractive, charm]
  repulsion:
    label: Repulsion
    words: [repulsion, repulsive, disgust, repel]
  morality:
    label: Morality
    words: [morality, moral, virtue, ethical]
  immorality:
    label: Immorality
    words: [immorality, immoral, wicked, corrupt]
  clarity:
    label: Clarity
    words: [clarity, clear, clarify, clearly]
  confusion:
    label: Confusion
    words: [confusion, confuse, confusing, unclear]
  protection:
    label: Protection
    words: [protection, protect, protective, defend]
  harm:
    label: Harm
    words: [harm, harmful, damage, injure]
  comfort:
    label: Comfort
    words: [comfort, comfortable, soothe, cozy]
  irritation:
    label: Irritation
    words: [irritation, irritate, annoy, annoying]
  frankness:
    label: Frankness
    words: [frankness, frankly, candid, sincere]
  slyness:
    label: Slyness
    words: [slyness, sly, cunning, devious, hypocrisy]
  cooperation:
    label: Cooperation
    words: [cooperation, cooperate, cooperative, collaborate]
  conflict:
    label: Conflict
    words: [conflict, dispute, quarrel, fight]
  peace:
    label: Peace
    words: [peace, peaceful, calm, pacify]
  violence:
    label: Violence
    words: [violence, violent, brutal, attack]
  courage:
    label: Courage
    words: [courage, courageous, brave, dare]
  cowardice:
    label: Cowardice
    words: [cowardice, coward, cowardly, timid]
  persuasion:
    label: Persuasion
    words: [persuasion, persuade, persuasive, convince]
  obligation:
    label: Obligation
    words: [obligation, oblige, obligatory, compel]
  creation:
    label: Creation
    words: [creation, create, creative, build]
  destruction:
    label: Destruction
    words: [destruction, destroy, destructive, demolish]
  pleasure:
    label: Pleasure
    words: [pleasure, pleasant, enjoy, delight]
  pain:
    label: Pain
    words: [pain, painful, suffer, ache]
  desire:
    label: Desire
    words: [desire, want, wish, desirable]
  avoidance:
    label: Avoidance
    words: [avoidance, avoid, evade, shun]
  praise:
    label: Praise
    words: [praise, congratulate, compliment, commend]
  insult:
    label: Insult
    words: [insult, insulting, offend, affront]
  energy:
    label: Energy
    words: [energy, energetic, vigor, energize]
  fatigue:
    label: Fatigue
    words: [fatigue, tired, exhaustion, weary]
  predictability:
    label: Predictability
    words: [predictability, predictable, predict, expect]
  surprise:
    label: Surprise
    words: [surprise, surprising, unexpected, astonish]
  excitement:
    label: Excitement
    words: [excitement, excite, exciting, enthusiasm]
  boredom:
    label: Boredom
    words: [boredom, boring, bored, tedious]
  promise:
    label: Promise
    words: [promise, pledge, commitment, vow]
  warning:
    label: Warning
    words: [warning, warn, threat, threaten]
  facilitation:
    label: Facilitation
    words: [facilitation, facilitate, help, easy]
  obstruction:
    label: Obstruction
    words: [obstruction, obstruct, obstacle, hinder]
  benevolence:
    label: Benevolence
    words: [benevolence, benevolent, kindness, charity]
  crime:
    label: Crime
    words: [crime, criminal, murder, illegal]
  joy:
    label: Joy
    words: [joy, joyful, happy, rejoice]
  sadness:
    label: Sadness
    words: [sadness, sad, sadden, sorrow]
  sense:
    label: Sense
    words: [sensible, reasonable, logical, wisdom]
  absurdity:
    label: Absurdity
    words: [absurdity, absurd, ridiculous, nonsense]
  health:
    label: Health
    words: [health, healthy, heal, cure]
  sickness:
    label: Sickness
    words: [sickness, sick, illness, disease]
  responsibility:
    label: Responsibility
    words: [responsibility, responsible, accountable, duty]
  irresponsibility:
    label: Irresponsibility
    words: [irresponsibility, irresponsible, reckless, neglect]
  honesty:
    label: Honesty
    words: [honesty, honest, integrity, truthful]
  dishonesty:
    label: Dishonesty
    words: [dishonesty, dishonest, fraud, deceive]
  sanity:
    label: Sanity
    words: [sanity, sane, rational, lucid]
  madness:
    label: Madness
    words: [madness, mad, insane, insanity]
  humility:
    label: Humility
    words: [humility, humble, modest, modesty]
  pride:
    label: Pride
    words: [pride, proud, arrogant, boast]
  security:
    label: Security
    words: [security, secure, safe, safety]
  insecurity:
    label: Insecurity
    words: [insecurity, insecure, danger, unsafe]
  amusement:
    label: Amusement
    words: [amusement, amuse, amusing, laugh]
  horror:
    label: Horror
    words: [horror, horrible, horrify, terror]
  altruism:
    label: Altruism
    words: [altruism, altruistic, generous, generosity]
  selfishness:
    label: Selfishness
    words: [selfishness, selfish, greed, greedy]
  innocence:
    label: Innocence
    words: [innocence, innocent, blameless, exonerate]
  guilt:
    label: Guilt
    words: [guilt, guilty, remorse, blame]
  sensitivity:
    label: Sensitivity
    words: [sensitivity, sensitive, compassion, empathy]
  insensitivity:
    label: Insensitivity
    words: [insensitivity, insensitive, indifferent, indifference, callous]
  intelligence:
    label: Intelligence
    words: [intelligence, intelligent, clever, smart]
  stupidity:
    label: Stupidity
    words: [stupidity, stupid, foolish, idiot]
  strength:
    label: Strength
    words: [strength, strong, strengthen, powerful]
  weakness:
    label: Weakness
    words: [weakness, weak, weaken, fragile]
  justice:
    label: Justice
    words: [justice, fair, fairness, equitable]
  injustice:
    label: Injustice
    words: [injustice, unjust, unfair, discrimination]
  success:
    label: Success
    words: [success, successful, succeed, victory]
  failure:
    label: Failure
    words: [failure, fail, unsuccessful, defeat]
  life:
    label: Life
    words: [life, live, alive, birth]
  death:
    label: Death
    words: [death, die, dead, fatal]
  superiority:
    label: Superiority
    words: [superiority, superior, surpass, dominate]
  inferiority:
    label: Inferiority
    words: [inferiority, inferior, mediocre, subordinate]
  abundance:
    label: Abundance
    words: [abundance, abundant, abound, plenty]
  lack:
    label: Lack
    words: [lack, shortage, scarce, insufficient]
  admiration:
    label: Admiration
    words: [admiration, admire, admirable, respect]
  denigration:
    label: Denigration
    words: [denigration, denigrate, contempt, belittle]
