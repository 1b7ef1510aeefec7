language: en
description: Ten English words for each pole of 44 affect axes, including those of pitel-l1.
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
    words: [advantage, advantageous, benefit, beneficial, profit, profitable, gain, useful, asset, favorable]
  disadvantage:
    label: Disadvantage
    words: [disadvantage, drawback, detriment, unfavorable, disadvantageous, downside, handicap, inconvenience, adverse, loss]
  love:
    label: Love
    words: [love, loving, affection, adore, beloved, cherish, fond, affectionate, tenderness, romance]
  hate:
    label: Hate
    words: [hate, hatred, hateful, detest, loathe, animosity, resentment, abhor, enmity, grudge]
  amity:
    label: Amity
    words: [amity, friendship, friendly, agree, agreement, harmony, friend, reconcile, reconciliation, amicable]
  opposition:
    label: Opposition
    words: [opposition, oppose, opponent, hostile, disagree, disagreement, protest, objection, resist, adversary]
  loyalty:
    label: Loyalty
    words: [loyalty, loyal, faithful, fidelity, allegiance, devotion, devoted, steadfast, faithfully, staunch]
  treachery:
    label: Treachery
    words: [treachery, treacherous, betray, betrayal, traitor, treason, disloyal, unfaithful, infidelity, disloyalty]
  attraction:
    label: Attraction
    words: [attraction, attract, attractive, charm, allure, seduce, seductive, fascinate, captivate, entice]
  repulsion:
    label: Repulsion
    words: [repulsion, repulsive, disgust, repel, disgusting, revulsion, repugnant, revolting, loathsome, vile]
  morality:
    label: Morality
    words: [morality, moral, virtue, ethical, virtuous, ethics, decency, decent, righteous, chaste]
  immorality:
    label: Immorality
    words: [immorality, immoral, wicked, corrupt, depravity, unethical, sinful, obscene, indecent, debauchery]
  clarity:
    label: Clarity
    words: [clarity, clear, clarify, clearly, explicit, precise, obvious, clarification, unambiguous, intelligible]
  confusion:
    label: Confusion
    words: [confusion, confuse, confusing, unclear, muddle, chaos, ambiguous, bewilder, vague, perplex]
  protection:
    label: Protection
    words: [protection, protect, protective, defend, safeguard, shelter, shield, protector, preserve, refuge]
  harm:
    label: Harm
    words: [harm, harmful, damage, injure, detrimental, injury, impair, noxious, nuisance, pernicious]
  comfort:
    label: Comfort
    words: [comfort, comfortable, soothe, cozy, relief, relax, comfortably, snug, relaxation, relieve]
  irritation:
    label: Irritation
    words: [irritation, irritate, annoy, annoying, annoyance, exasperate, irritable, anger, frustrate, vex]
  frankness:
    label: Frankness
    words: [frankness, frankly, candid, sincere, candor, sincerity, forthright, openly, outspoken, straightforward]
  slyness:
    label: Slyness
    words: [slyness, sly, cunning, devious, hypocrisy, sneaky, crafty, underhanded, conceal, covert]
  cooperation:
    label: Cooperation
    words: [cooperation, cooperate, cooperative, collaborate, collaboration, partnership, teamwork, alliance, ally, solidarity]
  conflict:
    label: Conflict
    words: [conflict, dispute, quarrel, fight, clash, war, battle, feud, strife, discord]
  peace:
    label: Peace
    words: [peace, peaceful, calm, pacify, tranquil, tranquility, truce, serene, peacefully, ceasefire]
  violence:
    label: Violence
    words: [violence, violent, brutal, attack, brutality, assault, aggression, violently, savage, ferocious]
  courage:
    label: Courage
    words: [courage, courageous, brave, dare, bravery, valor, heroic, fearless, bold, valiant]
  cowardice:
    label: Cowardice
    words: [cowardice, coward, cowardly, timid, cower, craven, spineless, wimp, fearful, gutless]
  persuasion:
    label: Persuasion
    words: [persuasion, persuade, persuasive, convince, convincing, coax, urge, exhort, cajole, eloquent]
  obligation:
    label: Obligation
    words: [obligation, oblige, obligatory, compel, compulsory, mandatory, impose, coerce, coercion, require]
  creation:
    label: Creation
    words: [creation, create, creative, build, creator, invent, invention, construct, establish, generate]
  destruction:
    label: Destruction
    words: [destruction, destroy, destructive, demolish, devastate, devastation, ruin, wreck, annihilate, ravage]
  pleasure:
    label: Pleasure
    words: [pleasure, pleasant, enjoy, delight, enjoyment, enjoyable, delightful, pleasurable, delicious, savor]
  pain:
    label: Pain
    words: [pain, painful, suffer, ache, agony, suffering, hurt, torment, anguish, sore]
  desire:
    label: Desire
    words: [desire, want, wish, desirable, crave, yearn, longing, covet, eager, lust]
  avoidance:
    label: Avoidance
    words: [avoidance, avoid, evade, shun, evasion, dodge, flee, escape, evasive, abstain]
  praise:
    label: Praise
    words: [praise, congratulate, compliment, commend, applaud, acclaim, tribute, congratulation, laud, complimentary]
  insult:
    label: Insult
    words: [insult, insulting, offend, affront, taunt, rude, slur, abusive, jeer, invective]
  energy:
    label: Energy
    words: [energy, energetic, vigor, energize, vigorous, lively, dynamic, vitality, active, tireless]
  fatigue:
    label: Fatigue
    words: [fatigue, tired, exhaustion, weary, exhausted, weariness, tiredness, tiring, sleepy, lethargic]
  predictability:
    label: Predictability
    words: [predictability, predictable, predict, expect, foreseeable, foresee, routine, usual, regular, inevitable]
  surprise:
    label: Surprise
    words: [surprise, surprising, unexpected, astonish, astonishment, amaze, startle, unforeseen, sudden, astound]
  excitement:
    label: Excitement
    words: [excitement, excite, exciting, enthusiasm, thrill, thrilling, enthusiastic, exhilarating, frenzy, exhilaration]
  boredom:
    label: Boredom
    words: [boredom, boring, bored, tedious, dull, monotonous, monotony, tedium, yawn, uninteresting]
  promise:
    label: Promise
    words: [promise, pledge, commitment, vow, oath, promising, assurance, swear, assure, covenant]
  warning:
    label: Warning
    words: [warning, warn, threat, threaten, alert, alarm, caution, beware, ominous, ultimatum]
  facilitation:
    label: Facilitation
    words: [facilitation, facilitate, help, easy, enable, assist, simplify, assistance, expedite, easily]
  obstruction:
    label: Obstruction
    words: [obstruction, obstruct, obstacle, hinder, impede, barrier, hamper, hindrance, impediment, prevent]
  benevolence:
    label: Benevolence
    words: [benevolence, benevolent, kindness, charity, charitable, benefactor, goodwill, kindly, goodness, humanitarian]
  crime:
    label: Crime
    words: [crime, criminal, murder, illegal, felony, theft, robbery, murderer, offender, steal]
  joy:
    label: Joy
    words: [joy, joyful, happy, rejoice, happiness, glad, cheerful, joyous, elated, jubilant]
  sadness:
    label: Sadness
    words: [sadness, sad, sadden, sorrow, grief, unhappy, melancholy, grieve, weep, despair]
  sense:
    label: Sense
    words: [sensible, reasonable, logical, wisdom, wise, logic, practical, judicious, pragmatic, realistic]
  absurdity:
    label: Absurdity
    words: [absurdity, absurd, ridiculous, nonsense, ludicrous, preposterous, illogical, senseless, nonsensical, farce]
  health:
    label: Health
    words: [health, healthy, heal, cure, wellness, fitness, wholesome, hygiene, recuperate, recovery]
  sickness:
    label: Sickness
    words: [sickness, sick, illness, disease, ill, infection, fever, epidemic, infect, ailment]
  responsibility:
    label: Responsibility
    words: [responsibility, responsible, accountable, duty, accountability, conscientious, reliable, dependable, diligent, prudent]
  irresponsibility:
    label: Irresponsibility
    words: [irresponsibility, irresponsible, reckless, neglect, careless, negligence, negligent, recklessness, thoughtless, unreliable]
  honesty:
    label: Honesty
    words: [honesty, honest, integrity, truthful, honestly, trustworthy, probity, truth, scrupulous, honorable]
  dishonesty:
    label: Dishonesty
    words: [dishonesty, dishonest, fraud, deceive, cheat, liar, deceit, fraudulent, swindle, deception]
  sanity:
    label: Sanity
    words: [sanity, sane, rational, lucid, rationality, lucidity, reasoning, coherent, composure, rationally]
  madness:
    label: Madness
    words: [madness, mad, insane, insanity, crazy, lunatic, delirium, deranged, lunacy, psychotic]
  humility:
    label: Humility
    words: [humility, humble, modest, modesty, humbly, meek, unassuming, modestly, deference, unpretentious]
  pride:
    label: Pride
    words: [pride, proud, arrogant, boast, arrogance, vanity, haughty, conceited, proudly, smug]
  security:
    label: Security
    words: [security, secure, safe, safety, safely, reassure, stability, stable, reassurance, confidence]
  insecurity:
    label: Insecurity
    words: [insecurity, insecure, danger, unsafe, dangerous, risk, precarious, peril, uncertainty, endanger]
  amusement:
    label: Amusement
    words: [amusement, amuse, amusing, laugh, fun, funny, laughter, joke, entertain, humor]
  horror:
    label: Horror
    words: [horror, horrible, horrify, terror, horrific, terrify, dread, gruesome, ghastly, nightmare]
  altruism:
    label: Altruism
    words: [altruism, altruistic, generous, generosity, selfless, unselfish, philanthropy, sacrifice, donate, magnanimous]
  selfishness:
    label: Selfishness
    words: [selfishness, selfish, greed, greedy, egotism, stingy, egotistical, avarice, miser, narcissistic]
  innocence:
    label: Innocence
    words: [innocence, innocent, blameless, exonerate, acquit, innocently, acquittal, purity, absolve, guiltless]
  guilt:
    label: Guilt
    words: [guilt, guilty, remorse, blame, culpable, culprit, shame, ashamed, repent, culpability]
  sensitivity:
    label: Sensitivity
    words: [sensitivity, sensitive, compassion, empathy, compassionate, sympathy, sympathetic, tactful, considerate, emotional]
  insensitivity:
    label: Insensitivity
    words: [insensitivity, insensitive, indifferent, indifference, callous, heartless, uncaring, ruthless, apathy, tactless]
  intelligence:
    label: Intelligence
    words: [intelligence, intelligent, clever, smart, genius, intellect, ingenious, astute, shrewd, brilliant]
  stupidity:
    label: Stupidity
    words: [stupidity, stupid, foolish, idiot, fool, dumb, idiotic, moron, ignorant, imbecile]
  strength:
    label: Strength
    words: [strength, strong, strengthen, powerful, robust, sturdy, mighty, reinforce, power, muscular]
  weakness:
    label: Weakness
    words: [weakness, weak, weaken, fragile, feeble, frail, frailty, powerless, helpless, flimsy]
  justice:
    label: Justice
    words: [justice, fair, fairness, equitable, impartial, equality, impartiality, lawful, rightful, legitimate]
  injustice:
    label: Injustice
    words: [injustice, unjust, unfair, discrimination, unfairly, oppression, inequality, oppress, unfairness, wrongful]
  success:
    label: Success
    words: [success, successful, succeed, victory, triumph, win, achieve, achievement, accomplish, successfully]
  failure:
    label: Failure
    words: [failure, fail, unsuccessful, defeat, fiasco, flop, setback, debacle, botch, bankruptcy]
  life:
    label: Life
    words: [life, live, alive, birth, living, survive, survival, existence, revive, lifetime]
  death:
    label: Death
    words: [death, die, dead, fatal, corpse, perish, funeral, deadly, mortality, deceased]
  superiority:
    label: Superiority
    words: [superiority, superior, surpass, dominate, supremacy, excel, dominant, excellence, supreme, outperform]
  inferiority:
    label: Inferiority
    words: [inferiority, inferior, mediocre, subordinate, mediocrity, lesser, substandard, lowly, insignificant, shoddy]
  abundance:
    label: Abundance
    words: [abundance, abundant, abound, plenty, plentiful, ample, wealth, copious, profusion, surplus]
  lack:
    label: Lack
    words: [lack, shortage, scarce, insufficient, scarcity, deficiency, dearth, deprive, poverty, deprivation]
  admiration:
    label: Admiration
    words: [admiration, admire, admirable, respect, admirer, revere, esteem, reverence, awe, marvel]
  denigration:
    label: Denigration
    words: [denigration, denigrate, contempt, belittle, disparage, slander, scorn, disdain, defame, vilify]
