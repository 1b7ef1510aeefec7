language: fr
description: Three to five prototypical French words for each pole of 44 affect axes.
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
    label: Avantage
    words: [avantage, avantageux, avantager, profit]
  disadvantage:
    label: Désavantage
    words: [désavantage, inconvénient, défavorable, détriment]
  love:
    label: Amour
    words: [amour, aimer, amoureux, tendresse]
  hate:
    label: Haine
    words: [haine, haïr, haineux, détester]
  amity:
    label: Entente
    words: [entente, accord, amitié, amical]
  opposition:
    label: Opposition
    words: [opposition, opposer, adversaire, hostile]
  loyalty:
    label: Fidélité
    words: [fidélité, fidèle, loyauté, loyal]
  treachery:
    label: Traîtrise
    words: [trahison, trahir, traître, perfide]
  attraction:
    label: Attraction
    words: [attraction, attirer, attrayant, séduire]
  repulsion:
    label: Répulsion
    words: [répulsion, dégoût, répugnant, répugner]
  morality:
    label: Moralité
    words: [moralité, moral, vertu, vertueux]
  immorality:
    label: Immoralité
    words: [immoralité, immoral, vice, corrompre]
  clarity:
    label: Clarté
    words: [clarté, clair, clairement, éclaircir]
  confusion:
    label: Confusion
    words: [confusion, confus, confondre, embrouiller]
  protection:
    label: Protection
    words: [protection, protéger, protecteur, préserver]
  harm:
    label: Nuisance
    words: [nuire, nuisible, dommage, néfaste]
  comfort:
    label: Confort
    words: [confort, confortable, bien-être, soulager]
  irritation:
    label: Irritation
    words: [irritation, irriter, irritant, agacer]
  frankness:
    label: Franchise
    words: [franchise, franchement, sincère, sincérité]
  slyness:
    label: Sournoiserie
    words: [sournois, ruse, hypocrite, hypocrisie, dissimuler]
  cooperation:
    label: Coopération
    words: [coopération, coopérer, collaboration, collaborer]
  conflict:
    label: Conflit
    words: [conflit, querelle, dispute, combattre]
  peace:
    label: Paix
    words: [paix, pacifique, paisible, apaiser]
  violence:
    label: Violence
    words: [violence, violent, brutal, brutalité]
  courage:
    label: Courage
    words: [courage, courageux, bravoure, oser]
  cowardice:
    label: Lâcheté
    words: [lâcheté, lâche, poltron, peureux]
  persuasion:
    label: Persuasion
    words: [persuasion, persuader, convaincre, persuasif]
  obligation:
    label: Obligation
    words: [obligation, obliger, obligatoire, contraindre]
  creation:
    label: Création
    words: [création, créer, créateur, construire]
  destruction:
    label: Destruction
    words: [destruction, détruire, destructeur, anéantir]
  pleasure:
    label: Plaisir
    words: [plaisir, agréable, plaire, jouissance]
  pain:
    label: Douleur
    words: [douleur, douloureux, souffrir, souffrance]
  desire:
    label: Désir
    words: [désir, désirer, désireux, souhaiter]
  avoidance:
    label: Évitement
    words: [éviter, fuir, esquiver, éluder]
  praise:
    label: Louanges
    words: [louange, éloge, féliciter, compliment]
  insult:
    label: Injures
    words: [injure, insulte, insulter, injurieux]
  energy:
    label: Énergie
    words: [énergie, énergique, vigueur, vigoureux]
  fatigue:
    label: Fatigue
    words: [fatigue, fatiguer, épuiser, las]
  predictability:
    label: Prévisibilité
    words: [prévoir, prévision, habituel, régulier]
  surprise:
    label: Surprise
    words: [surprise, surprendre, surprenant, inattendu]
  excitement:
    label: Excitation
    words: [excitation, exciter, enthousiasme, passionner]
  boredom:
    label: Ennui
    words: [ennui, ennuyer, ennuyeux, monotone]
  promise:
    label: Promesse
    words: [promesse, promettre, engagement, serment]
  warning:
    label: Avertissement
    words: [avertissement, avertir, menace, menacer]
  facilitation:
    label: Facilitation
    words: [faciliter, facile, aider, favoriser]
  obstruction:
    label: Obstruction
    words: [obstacle, empêcher, entraver, entrave]
  benevolence:
    label: Bienfait
    words: [bienfait, bienfaisant, bienveillance, bonté]
  crime:
    label: Crime
    words: [crime, criminel, meurtre, délit]
  joy:
    label: Joie
    words: [joie, joyeux, heureux, réjouir]
  sadness:
    label: Tristesse
    words: [tristesse, triste, attrister, chagrin]
  sense:
    label: Bon sens
    words: [sensé, raisonnable, logique, judicieux]
  absurdity:
    label: Absurde
    words: [absurde, absurdité, ridicule, insensé]
  health:
    label: Santé
    words: [santé, sain, guérir, guérison]
  sickness:
    label: Maladie
    words: [maladie, malade, fièvre, épidémie]
  responsibility:
    label: Responsabilité
    words: [responsabilité, responsable, assumer, consciencieux]
  irresponsibility:
    label: Irresponsabilité
    words: [irresponsable, négligence, négliger, imprudent]
  honesty:
    label: Honnêteté
    words: [honnêteté, honnête, probité, intégrité]
  dishonesty:
    label: Malhonnêteté
    words: [malhonnête, fraude, mensonge, tromper]
  sanity:
    label: Raison
    words: [raison, lucide, lucidité, raisonner]
  madness:
    label: Folie
    words: [folie, fou, démence, délire]
  humility:
    label: Humilité
    words: [humilité, humble, modeste, modestie]
  pride:
    label: Fierté
    words: [fierté, fier, orgueil, orgueilleux]
  security:
    label: Sécurité
    words: [sécurité, sûreté, sûr, rassurer]
  insecurity:
    label: Insécurité
    words: [insécurité, danger, dangereux, risque]
  amusement:
    label: Amusement
    words: [amusement, amuser, amusant, rire]
  horror:
    label: Horreur
    words: [horreur, horrible, terreur, épouvanter]
  altruism:
    label: Altruisme
    words: [générosité, généreux, abnégation, désintéressé]
  selfishness:
    label: Égoïsme
    words: [égoïsme, égoïste, cupidité, avare]
  innocence:
    label: Innocence
    words: [innocence, innocent, candeur, irréprochable]
  guilt:
    label: Culpabilité
    words: [culpabilité, coupable, remords, faute]
  sensitivity:
    label: Sensibilité
    words: [sensibilité, sensible, émouvoir, compassion]
  insensitivity:
    label: Insensibilité
    words: [insensibilité, insensible, indifférence, indifférent]
  intelligence:
    label: Intelligence
    words: [intelligence, intelligent, ingénieux, génie]
  stupidity:
    label: Stupidité
    words: [stupidité, stupide, bêtise, imbécile]
  strength:
    label: Force
    words: [force, puissant, robuste, renforcer]
  weakness:
    label: Faiblesse
    words: [faiblesse, faible, affaiblir, fragile]
  justice:
    label: Justice
    words: [justice, juste, équitable, équité]
  injustice:
    label: Injustice
    words: [injustice, injuste, inique, arbitraire]
  success:
    label: Succès
    words: [succès, réussir, réussite, victoire]
  failure:
    label: Échec
    words: [échec, échouer, défaite, faillite]
  life:
    label: Vie
    words: [vie, vivre, vivant, naître]
  death:
    label: Mort
    words: [mort, mourir, mortel, décès]
  superiority:
    label: Supériorité
    words: [supériorité, supérieur, dominer, surpasser]
  inferiority:
    label: Infériorité
    words: [infériorité, inférieur, médiocre, subalterne]
  abundance:
    label: Abondance
    words: [abondance, abondant, abonder, richesse]
  lack:
    label: Manque
    words: [manque, manquer, pénurie, insuffisant]
  admiration:
    label: Admiration
    words: [admiration, admirer, admirable, respect]
  denigration:
    label: Dénigrement
    words: [dénigrer, mépris, mépriser, calomnie]
