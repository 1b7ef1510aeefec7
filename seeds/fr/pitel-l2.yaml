language: fr
description: Ten French words for each pole of 44 affect axes, including those of pitel-l1.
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
    words: [avantage, avantageux, avantager, profit, bénéfice, profitable, utile, gain, favorable, utilité]
  disadvantage:
    label: Désavantage
    words: [désavantage, inconvénient, défavorable, détriment, désavantageux, préjudice, perte, fâcheux, onéreux, inutile]
  love:
    label: Amour
    words: [amour, aimer, amoureux, tendresse, affection, chérir, adorer, affectueux, tendrement, attachement]
  hate:
    label: Haine
    words: [haine, haïr, haineux, détester, rancune, animosité, exécrer, ressentiment, inimitié, abhorrer]
  amity:
    label: Entente
    words: [entente, accord, amitié, amical, concorde, harmonie, ami, réconciliation, réconcilier, fraternité]
  opposition:
    label: Opposition
    words: [opposition, opposer, adversaire, hostile, désaccord, contester, protester, contredire, objection, résistance]
  loyalty:
    label: Fidélité
    words: [fidélité, fidèle, loyauté, loyal, fidèlement, loyalement, dévoué, constance, dévouement, inébranlable]
  treachery:
    label: Traîtrise
    words: [trahison, trahir, traître, perfide, perfidie, infidèle, infidélité, déloyal, parjure, renier]
  attraction:
    label: Attraction
    words: [attraction, attirer, attrayant, séduire, attrait, séduisant, charme, charmer, fasciner, séduction]
  repulsion:
    label: Répulsion
    words: [répulsion, dégoût, répugnant, répugner, répugnance, dégoûter, dégoûtant, repoussant, immonde, écœurer]
  morality:
    label: Moralité
    words: [moralité, moral, vertu, vertueux, morale, décence, décent, chaste, pudeur, chasteté]
  immorality:
    label: Immoralité
    words: [immoralité, immoral, vice, corrompre, débauche, vicieux, dépravation, pervers, obscène, scandaleux]
  clarity:
    label: Clarté
    words: [clarté, clair, clairement, éclaircir, netteté, précis, explicite, évident, nettement, intelligible]
  confusion:
    label: Confusion
    words: [confusion, confus, confondre, embrouiller, désordre, chaos, obscur, équivoque, confusément, incompréhensible]
  protection:
    label: Protection
    words: [protection, protéger, protecteur, préserver, défendre, sauvegarde, abri, abriter, défenseur, refuge]
  harm:
    label: Nuisance
    words: [nuire, nuisible, dommage, néfaste, malfaisant, pernicieux, léser, endommager, funeste, compromettre]
  comfort:
    label: Confort
    words: [confort, confortable, bien-être, soulager, aisance, commode, soulagement, douillet, confortablement, moelleux]
  irritation:
    label: Irritation
    words: [irritation, irriter, irritant, agacer, exaspérer, exaspération, agacement, énerver, colère, contrariété]
  frankness:
    label: Franchise
    words: [franchise, franchement, sincère, sincérité, sincèrement, ouvertement, avouer, carrément, aveu, véridique]
  slyness:
    label: Sournoiserie
    words: [sournois, ruse, hypocrite, hypocrisie, dissimuler, rusé, sournoisement, dissimulation, duplicité, insidieux]
  cooperation:
    label: Coopération
    words: [coopération, coopérer, collaboration, collaborer, collaborateur, alliance, allié, solidarité, associer, concerter]
  conflict:
    label: Conflit
    words: [conflit, querelle, dispute, combattre, lutte, guerre, bataille, quereller, discorde, rivalité]
  peace:
    label: Paix
    words: [paix, pacifique, paisible, apaiser, calme, tranquillité, trêve, apaisement, paisiblement, sérénité]
  violence:
    label: Violence
    words: [violence, violent, brutal, brutalité, violemment, brutalement, frapper, agression, féroce, brutaliser]
  courage:
    label: Courage
    words: [courage, courageux, bravoure, oser, vaillant, intrépide, héroïque, héroïsme, audace, courageusement]
  cowardice:
    label: Lâcheté
    words: [lâcheté, lâche, poltron, peureux, lâchement, poltronnerie, craintif, timoré, fuyard, pusillanime]
  persuasion:
    label: Persuasion
    words: [persuasion, persuader, convaincre, persuasif, argument, inciter, exhorter, éloquence, éloquent, convaincant]
  obligation:
    label: Obligation
    words: [obligation, obliger, obligatoire, contraindre, contrainte, imposer, forcer, exiger, astreindre, enjoindre]
  creation:
    label: Création
    words: [création, créer, créateur, construire, inventer, invention, bâtir, fonder, construction, fabriquer]
  destruction:
    label: Destruction
    words: [destruction, détruire, destructeur, anéantir, démolir, ravager, dévaster, ravage, démolition, dévastation]
  pleasure:
    label: Plaisir
    words: [plaisir, agréable, plaire, jouissance, délice, délicieux, volupté, savourer, voluptueux, agréablement]
  pain:
    label: Douleur
    words: [douleur, douloureux, souffrir, souffrance, torture, supplice, tourment, douloureusement, endolori, torturer]
  desire:
    label: Désir
    words: [désir, désirer, désireux, souhaiter, envie, souhait, convoiter, convoitise, aspiration, désirable]
  avoidance:
    label: Évitement
    words: [éviter, fuir, esquiver, éluder, fuite, abstenir, soustraire, échapper, enfuir, échappatoire]
  praise:
    label: Louanges
    words: [louange, éloge, féliciter, compliment, félicitation, complimenter, vanter, applaudir, acclamer, applaudissement]
  insult:
    label: Injures
    words: [injure, insulte, insulter, injurieux, injurier, outrage, affront, offenser, outrager, invective]
  energy:
    label: Énergie
    words: [énergie, énergique, vigueur, vigoureux, énergiquement, actif, entrain, vivacité, infatigable, vitalité]
  fatigue:
    label: Fatigue
    words: [fatigue, fatiguer, épuiser, las, lassitude, épuisement, fatigant, harasser, exténuer, accablement]
  predictability:
    label: Prévisibilité
    words: [prévoir, prévision, habituel, régulier, inévitable, prédire, régularité, routine, invariable, probable]
  surprise:
    label: Surprise
    words: [surprise, surprendre, surprenant, inattendu, étonner, étonnement, imprévu, stupéfaction, stupéfait, étonnant]
  excitement:
    label: Excitation
    words: [excitation, exciter, enthousiasme, passionner, exaltation, enthousiaste, surexcitation, effervescence, frénésie, surexciter]
  boredom:
    label: Ennui
    words: [ennui, ennuyer, ennuyeux, monotone, monotonie, fastidieux, bâiller, insipide, désœuvrement, bâillement]
  promise:
    label: Promesse
    words: [promesse, promettre, engagement, serment, jurer, engager, vœu, gage, pacte, espérance]
  warning:
    label: Avertissement
    words: [avertissement, avertir, menace, menacer, alarme, prévenir, menaçant, alerte, alarmer, tocsin]
  facilitation:
    label: Facilitation
    words: [faciliter, facile, aider, favoriser, facilité, facilement, aide, simplifier, aisément, aplanir]
  obstruction:
    label: Obstruction
    words: [obstacle, empêcher, entraver, entrave, obstruer, empêchement, barrer, bloquer, barrière, interdire]
  benevolence:
    label: Bienfait
    words: [bienfait, bienfaisant, bienveillance, bonté, bienfaiteur, bienfaisance, bienveillant, charité, charitable, bienfaitrice]
  crime:
    label: Crime
    words: [crime, criminel, meurtre, délit, assassin, assassinat, assassiner, meurtrier, malfaiteur, bandit]
  joy:
    label: Joie
    words: [joie, joyeux, heureux, réjouir, bonheur, allégresse, gaieté, gai, joyeusement, content]
  sadness:
    label: Tristesse
    words: [tristesse, triste, attrister, chagrin, mélancolie, mélancolique, tristement, affliger, désespoir, pleurer]
  sense:
    label: Bon sens
    words: [sensé, raisonnable, logique, judicieux, sagesse, sage, raisonnablement, sagement, rationnel, discernement]
  absurdity:
    label: Absurde
    words: [absurde, absurdité, ridicule, insensé, grotesque, extravagant, déraisonnable, invraisemblable, saugrenu, extravagance]
  health:
    label: Santé
    words: [santé, sain, guérir, guérison, hygiène, salubre, convalescence, convalescent, hygiénique, sanitaire]
  sickness:
    label: Maladie
    words: [maladie, malade, fièvre, épidémie, maladif, infirmité, choléra, contagion, malsain, phtisie]
  responsibility:
    label: Responsabilité
    words: [responsabilité, responsable, assumer, consciencieux, prudent, prudence, sérieux, prévoyance, consciencieusement, prévoyant]
  irresponsibility:
    label: Irresponsabilité
    words: [irresponsable, négligence, négliger, imprudent, imprudence, insouciance, insouciant, négligent, étourderie, irréfléchi]
  honesty:
    label: Honnêteté
    words: [honnêteté, honnête, probité, intégrité, honnêtement, intègre, droiture, probe, incorruptible, scrupuleux]
  dishonesty:
    label: Malhonnêteté
    words: [malhonnête, fraude, mensonge, tromper, mentir, menteur, escroc, tricher, fripon, escroquerie]
  sanity:
    label: Raison
    words: [raison, lucide, lucidité, raisonner, raisonnement, sang-froid, entendement, réflexion, clairvoyance, clairvoyant]
  madness:
    label: Folie
    words: [folie, fou, démence, délire, délirer, hallucination, aliénation, maniaque, égarement, aliéné]
  humility:
    label: Humilité
    words: [humilité, humble, modeste, modestie, humblement, modestement, soumis, déférence, soumission, respectueux]
  pride:
    label: Fierté
    words: [fierté, fier, orgueil, orgueilleux, vanité, hautain, arrogance, arrogant, fièrement, vaniteux]
  security:
    label: Sécurité
    words: [sécurité, sûreté, sûr, rassurer, rassurant, garantie, garantir, confiance, stabilité, stable]
  insecurity:
    label: Insécurité
    words: [insécurité, danger, dangereux, risque, péril, périlleux, inquiétude, précaire, incertitude, inquiétant]
  amusement:
    label: Amusement
    words: [amusement, amuser, amusant, rire, divertir, divertissement, plaisanterie, plaisanter, comique, drôle]
  horror:
    label: Horreur
    words: [horreur, horrible, terreur, épouvanter, épouvante, épouvantable, effroi, effroyable, atroce, terrifier]
  altruism:
    label: Altruisme
    words: [générosité, généreux, abnégation, désintéressé, désintéressement, dévouer, généreusement, philanthrope, sacrifice, magnanime]
  selfishness:
    label: Égoïsme
    words: [égoïsme, égoïste, cupidité, avare, avarice, cupide, avidité, rapace, ingrat, mesquin]
  innocence:
    label: Innocence
    words: [innocence, innocent, candeur, irréprochable, innocemment, candide, ingénu, disculper, pureté, ingénuité]
  guilt:
    label: Culpabilité
    words: [culpabilité, coupable, remords, faute, repentir, honte, péché, fautif, complice, accuser]
  sensitivity:
    label: Sensibilité
    words: [sensibilité, sensible, émouvoir, compassion, émotion, attendrir, pitié, attendrissement, délicatesse, compatissant]
  insensitivity:
    label: Insensibilité
    words: [insensibilité, insensible, indifférence, indifférent, froideur, impassible, impitoyable, dureté, endurcir, impassibilité]
  intelligence:
    label: Intelligence
    words: [intelligence, intelligent, ingénieux, génie, sagacité, perspicace, perspicacité, habile, talent, savant]
  stupidity:
    label: Stupidité
    words: [stupidité, stupide, bêtise, imbécile, sot, sottise, idiot, niais, imbécillité, crétin]
  strength:
    label: Force
    words: [force, puissant, robuste, renforcer, puissance, solide, fortifier, solidité, puissamment, athlétique]
  weakness:
    label: Faiblesse
    words: [faiblesse, faible, affaiblir, fragile, frêle, débile, chétif, impuissant, impuissance, faiblir]
  justice:
    label: Justice
    words: [justice, juste, équitable, équité, impartial, impartialité, légitime, égalité, légal, légalité]
  injustice:
    label: Injustice
    words: [injustice, injuste, inique, arbitraire, injustement, iniquité, oppression, opprimer, partialité, inégalité]
  success:
    label: Succès
    words: [succès, réussir, réussite, victoire, triomphe, triompher, victorieux, vainqueur, triomphant, exploit]
  failure:
    label: Échec
    words: [échec, échouer, défaite, faillite, insuccès, rater, déroute, avorter, infructueux, déconvenue]
  life:
    label: Vie
    words: [vie, vivre, vivant, naître, naissance, existence, vital, survivre, renaître, revivre]
  death:
    label: Mort
    words: [mort, mourir, mortel, décès, cadavre, périr, défunt, agonie, funèbre, trépas]
  superiority:
    label: Supériorité
    words: [supériorité, supérieur, dominer, surpasser, suprématie, domination, éminent, prépondérance, exceller, excellence]
  inferiority:
    label: Infériorité
    words: [infériorité, inférieur, médiocre, subalterne, médiocrité, subordonné, insignifiant, secondaire, infime, piètre]
  abundance:
    label: Abondance
    words: [abondance, abondant, abonder, richesse, profusion, opulence, copieux, abondamment, regorger, riche]
  lack:
    label: Manque
    words: [manque, manquer, pénurie, insuffisant, privation, dénuement, disette, dépourvu, insuffisance, pauvreté]
  admiration:
    label: Admiration
    words: [admiration, admirer, admirable, respect, admirateur, vénération, vénérer, émerveiller, merveilleux, estime]
  denigration:
    label: Dénigrement
    words: [dénigrer, mépris, mépriser, calomnie, calomnier, dédain, dédaigner, médisance, médire, méprisant]
