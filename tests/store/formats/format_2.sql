BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	password_hash TEXT, 
	email TEXT, 
	email_confirmed BOOLEAN NOT NULL, 
	email_notices BOOLEAN NOT NULL, 
	unsubscribe_code TEXT NOT NULL, 
	suspended BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name_key), 
	UNIQUE (unsubscribe_code)
);
INSERT INTO "accounts" VALUES('bfe8fe74674a256d','Hope','hope','$argon2id$v=19$m=19456,t=2,p=1$8zZVSTxBXKiPM+C4XklfKw$E856GWHF+m7Ki95+wToD9WO8UdVOeVOK9twExRoXk6U',NULL,0,1,'8Ty2rLBGdAT2GEDYhtl3EghD',0,1894006800.0);
INSERT INTO "accounts" VALUES('5aae074fbd422b17','Ann','ann','$argon2id$v=19$m=19456,t=2,p=1$+BNeWo8Z9Yugc/hnOMVabA$y89Gg9g7pUM2vSy+X26adFmpVtniUDo1xGIN7/XRbY8',NULL,0,1,'CdqZiSxHj0E_SzjZHMonXRtH',0,1894006800.0);
INSERT INTO "accounts" VALUES('2404dfdb4c35bb37','Bob','bob','$argon2id$v=19$m=19456,t=2,p=1$11JbyobOVH64LuYNQ68gkQ$tloTIEZklkh0QxD4lpFqZh9MLcL0O6MF2fnpYM7rgsY',NULL,0,1,'IEQIV26cJXrHxTYF5nZDofWW',0,1894006800.0);
INSERT INTO "accounts" VALUES('bee417fdc9ee926f','Cy','cy','$argon2id$v=19$m=19456,t=2,p=1$56sRzQdw8D0h5CkP60s9PQ$hyfotur1ayeSBv8Tdn3w1CJEmTaTALDBtLv1aTZV/X4',NULL,0,1,'6rm74QZUesDJYEscC7zlSg_X',0,1894006800.0);
INSERT INTO "accounts" VALUES('17329595f1e22420','Dee','dee','$argon2id$v=19$m=19456,t=2,p=1$nwCYf2OqXcXq/iZ+o/EUfA$8vBk/plZKDjn6qbgPf01eTd/EAz/26+xP1/2eBYpm04',NULL,0,1,'y84jr9srtRg_7FMHiVj0bQav',0,1894006800.0);
INSERT INTO "accounts" VALUES('6c2cfde82f44e2f8','Eve','eve','$argon2id$v=19$m=19456,t=2,p=1$sZqIUklC2Z86Sv1BnprEHw$4Wx/2N+yXbbSHW2A2lNCx+l7hZEBohy9qc+xH444UZk',NULL,0,1,'uz3CBIP36y5M6Mde2OFsscP5',0,1894006800.0);
INSERT INTO "accounts" VALUES('32bc9abc78c0eb29','Fay','fay','$argon2id$v=19$m=19456,t=2,p=1$CVW4wOFzYG5dCef+u0AXCA$/jPWWIkrNdXOAjIBf5bePEg0tW2bj99i5gc7OV9RQLs',NULL,0,1,'s4Owum6Toflqz5q3RTN8RQY9',0,1894007100.0);
INSERT INTO "accounts" VALUES('d5178e1f8f48d5cd','Gus','gus','$argon2id$v=19$m=19456,t=2,p=1$Y4k2lEvWeCuGfLzpIeuRfw$Pny0k00ERf2bdyJ+fss2V8zZReBv6mgwKRAobXu2pQc',NULL,0,1,'_EW71VsMRC7tOGlNgIWLal5m',0,1894007100.0);
INSERT INTO "accounts" VALUES('7dcc836dd73c35a6','Hal','hal','$argon2id$v=19$m=19456,t=2,p=1$8fIWu9PTwU7xUn2+O3JckA$4nAAspLs1WuMIyE/6XV+vC5CUJexeh1CYPA5S6k2Uxk',NULL,0,1,'lpdpBflLIH52KF0o9FVM9sbQ',0,1894007100.0);
INSERT INTO "accounts" VALUES('b9c11c3041b51274','Ivy','ivy','$argon2id$v=19$m=19456,t=2,p=1$NpWxNlLZXyhY+8AJhDTvQg$LtckAKilyDW/UFc2sAqLnJXsFVlM9HbRpLD1/OsgUW8',NULL,0,1,'2cApnCUrHpyoj76e-pixcqJc',0,1894007100.0);
INSERT INTO "accounts" VALUES('7589b7249f02fdd1','Jo','jo','$argon2id$v=19$m=19456,t=2,p=1$Zb0V46gUco6K+N2XKIhh9w$m5Zq79J64qevzOJfcrfyjQ5pU6qBF+cP5tWhVcuCTfE',NULL,0,1,'Oe5Fbs_JEiHv5vz2GeR-Ccsf',0,1894007100.0);
INSERT INTO "accounts" VALUES('51f04c1addb2f354','Kit','kit','$argon2id$v=19$m=19456,t=2,p=1$HFespih8xU1polDF6NqWSA$QFIWkq4xNvzjPMRCNtS3jpv+W5AwWQuYre493s7bJIk',NULL,0,1,'l3djv_H0VUJl_nnf0MqVy3SA',0,1894007100.0);
INSERT INTO "accounts" VALUES('08068dfeb85204a6','Lou','lou','$argon2id$v=19$m=19456,t=2,p=1$ih8nkQ5OH1usGPdkpaoS8A$faFB6T4n9IO75ShgV50KgdzM+pohQ/TCa3NiyHscmwQ',NULL,0,1,'iw_kTq0TS3icVeiKKucdZwv6',0,1894007100.0);
INSERT INTO "accounts" VALUES('e5fde0b43e00ef6c','Max','max','$argon2id$v=19$m=19456,t=2,p=1$AWF+UV99Yrw0UX45GGuXyA$R6uc0sw2nIWZdGHUuNrRdBvBQylrfi4nh7rTd+xC8wI',NULL,0,1,'FS9LEpyRUOf8-XavMNjW0RDZ',0,1894007100.0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE bookmarks (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (game_id, account_id, channel), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "bookmarks" VALUES('6rwgdc8u','51f04c1addb2f354','thread',3);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	post INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('hvht555u',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["Vanilla Townie","Mafia Goon","Vanilla Townie","Vanilla Townie","Vanilla Townie"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"85d62e839083e4540ff8828a409b1efd"}');
INSERT INTO "events" VALUES('hvht555u',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('hvht555u',2,3,'Struck','{"seat":0,"reason":"confirm"}');
INSERT INTO "events" VALUES('hvht555u',3,3,'Struck','{"seat":1,"reason":"confirm"}');
INSERT INTO "events" VALUES('hvht555u',4,3,'Struck','{"seat":2,"reason":"confirm"}');
INSERT INTO "events" VALUES('hvht555u',5,3,'Struck','{"seat":3,"reason":"confirm"}');
INSERT INTO "events" VALUES('hvht555u',6,3,'Struck','{"seat":4,"reason":"confirm"}');
INSERT INTO "events" VALUES('hvht555u',7,3,'PhaseClosed','{"step":0,"how":"deadline"}');
INSERT INTO "events" VALUES('hvht555u',8,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('hvht555u',9,4,'Struck','{"seat":0,"reason":"vote"}');
INSERT INTO "events" VALUES('hvht555u',10,4,'Struck','{"seat":1,"reason":"vote"}');
INSERT INTO "events" VALUES('hvht555u',11,4,'Struck','{"seat":2,"reason":"vote"}');
INSERT INTO "events" VALUES('hvht555u',12,4,'Struck','{"seat":3,"reason":"vote"}');
INSERT INTO "events" VALUES('hvht555u',13,4,'Struck','{"seat":4,"reason":"vote"}');
INSERT INTO "events" VALUES('hvht555u',14,4,'PhaseClosed','{"step":1,"how":"deadline"}');
INSERT INTO "events" VALUES('hvht555u',15,4,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4],"needed":3,"choice":null,"how":"deadline"}');
INSERT INTO "events" VALUES('hvht555u',16,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('hvht555u',17,5,'PhaseClosed','{"step":2,"how":"deadline"}');
INSERT INTO "events" VALUES('hvht555u',18,5,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('hvht555u',19,5,'DrawNear','{"phases":2}');
INSERT INTO "events" VALUES('6rwgdc8u',0,3,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["Mafia Goon","Innocent Child","Vanilla Townie","Vanilla Townie","Vanilla Townie","Doctor","Mafia Roleblocker","Mafia Goon","Vanilla Townie","Vanilla Townie","1-Shot Cop","1-Shot Vigilante","Serial Killer"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":1300,"numbers":[1,1,1,55,70,80,90],"numbers_given":true,"seed":"486faec457b0407508dffefcf3a28c19"}');
INSERT INTO "events" VALUES('6rwgdc8u',1,3,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('6rwgdc8u',2,3,'Chose','{"seat":12,"choice":"bulletproof"}');
INSERT INTO "events" VALUES('6rwgdc8u',3,3,'Readied','{"seat":10,"ready":true}');
INSERT INTO "events" VALUES('6rwgdc8u',4,4,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('6rwgdc8u',5,4,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('6rwgdc8u',6,4,'Announced','{"seat":1,"role":"Innocent Child"}');
INSERT INTO "events" VALUES('6rwgdc8u',7,5,'Voted','{"seat":10,"target":0}');
INSERT INTO "events" VALUES('6rwgdc8u',8,6,'Unvoted','{"seat":10}');
INSERT INTO "events" VALUES('6rwgdc8u',9,7,'Claimed','{"step":1,"seat":10,"role":"Vanilla Townie","target":null,"result":null}');
INSERT INTO "events" VALUES('6rwgdc8u',10,8,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('6rwgdc8u',11,8,'DayEnded','{"step":1,"votes":[],"living":[0,1,2,3,4,5,6,7,8,9,10,11,12],"needed":7,"choice":null,"how":"host"}');
INSERT INTO "events" VALUES('6rwgdc8u',12,8,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('6rwgdc8u',13,8,'Ordered','{"seat":5,"verb":"protect","team":[],"target":10}');
INSERT INTO "events" VALUES('6rwgdc8u',14,8,'Ordered','{"seat":0,"verb":"kill","team":[0,6,7],"target":2}');
INSERT INTO "events" VALUES('6rwgdc8u',15,8,'Withdrew','{"seat":0,"verb":"kill","team":[0,6,7],"replaced":false}');
INSERT INTO "events" VALUES('6rwgdc8u',16,8,'Passed','{"seat":0}');
INSERT INTO "events" VALUES('6rwgdc8u',17,8,'Ordered','{"seat":0,"verb":"kill","team":[0,6,7],"target":12}');
INSERT INTO "events" VALUES('6rwgdc8u',18,8,'Ordered','{"seat":12,"verb":"kill","team":[],"target":2}');
INSERT INTO "events" VALUES('6rwgdc8u',19,8,'Ordered','{"seat":10,"verb":"investigate","team":[],"target":0}');
INSERT INTO "events" VALUES('6rwgdc8u',20,9,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('6rwgdc8u',21,9,'VestBroke','{"seat":12}');
INSERT INTO "events" VALUES('6rwgdc8u',22,9,'Acted','{"step":2,"seat":0,"verb":"kill","target":12,"outcome":"vest","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('6rwgdc8u',23,9,'Acted','{"step":2,"seat":5,"verb":"protect","target":10,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('6rwgdc8u',24,9,'Acted','{"step":2,"seat":10,"verb":"investigate","target":0,"outcome":"done","by":[],"spent":true,"spent_on_self":false}');
INSERT INTO "events" VALUES('6rwgdc8u',25,9,'Acted','{"step":2,"seat":12,"verb":"kill","target":2,"outcome":"killed","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('6rwgdc8u',26,9,'Died','{"step":2,"seat":2,"role":"Vanilla Townie","fate":"night"}');
INSERT INTO "events" VALUES('6rwgdc8u',27,9,'Learned','{"seat":10,"step":2,"verb":"investigate","effect":"investigate","target":0,"result":{"kind":"side","name":"Antitown","seats":[],"holders":[]}}');
INSERT INTO "events" VALUES('6rwgdc8u',28,9,'PhaseBegan','{"step":3}');
INSERT INTO "events" VALUES('6rwgdc8u',29,11,'Voted','{"seat":10,"target":0}');
INSERT INTO "events" VALUES('sg6c3zcv',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","Norton","Hacker","User","Mod"],"groups":[0,0,0,0,0],"pot":500,"numbers":[],"numbers_given":false,"seed":"c32cc41b7732dd48396f0938501bbe33"}');
INSERT INTO "events" VALUES('sg6c3zcv',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('sg6c3zcv',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('sg6c3zcv',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('sg6c3zcv',4,3,'Ordered','{"seat":2,"verb":"hack","team":[2],"target":4}');
INSERT INTO "events" VALUES('sg6c3zcv',5,3,'Ordered','{"seat":1,"verb":"save","team":[],"target":4}');
INSERT INTO "events" VALUES('sg6c3zcv',6,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('sg6c3zcv',7,4,'Acted','{"step":1,"seat":1,"verb":"save","target":4,"outcome":"done","by":[],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('sg6c3zcv',8,4,'Acted','{"step":1,"seat":2,"verb":"hack","target":4,"outcome":"protected","by":[1],"spent":false,"spent_on_self":false}');
INSERT INTO "events" VALUES('sg6c3zcv',9,4,'Saved','{"step":1,"seat":4}');
INSERT INTO "events" VALUES('sg6c3zcv',10,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('sg6c3zcv',11,5,'Voted','{"seat":0,"target":2}');
INSERT INTO "events" VALUES('sg6c3zcv',12,6,'Voted','{"seat":1,"target":2}');
INSERT INTO "events" VALUES('sg6c3zcv',13,7,'Voted','{"seat":2,"target":4}');
INSERT INTO "events" VALUES('sg6c3zcv',14,8,'Voted','{"seat":3,"target":2}');
INSERT INTO "events" VALUES('sg6c3zcv',15,9,'Voted','{"seat":4,"target":2}');
INSERT INTO "events" VALUES('sg6c3zcv',16,10,'PhaseClosed','{"step":2,"how":"host"}');
INSERT INTO "events" VALUES('sg6c3zcv',17,10,'DayEnded','{"step":2,"votes":[[0,2],[1,2],[2,4],[3,2],[4,2]],"living":[0,1,2,3,4],"needed":3,"choice":2,"how":"host"}');
INSERT INTO "events" VALUES('sg6c3zcv',18,10,'Died','{"step":2,"seat":2,"role":"Hacker","fate":"vote"}');
INSERT INTO "events" VALUES('sg6c3zcv',19,10,'Ended','{"winner":"Users","reason":"town alone","winners":[0,1,3,4],"sharers":[0,1,3,4],"share":125,"left_over":0}');
INSERT INTO "events" VALUES('zxetca84',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve","Fay","Gus","Hal","Ivy","Jo","Kit","Lou","Max"],"roles":["User","Mod","User","User","Norton","User","User","User","Hacker","User","User","User","Hacker"],"groups":[0,0,0,0,0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"d44eefa550acbb46df6889d0eb0ca256"}');
INSERT INTO "events" VALUES('zxetca84',1,2,'KillsAllotted','{"side":"Hackers","own_kills":true}');
INSERT INTO "events" VALUES('zxetca84',2,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('zxetca84',3,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('zxetca84',4,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('zxetca84',5,4,'PhaseClosed','{"step":1,"how":"host"}');
INSERT INTO "events" VALUES('zxetca84',6,4,'PhaseBegan','{"step":2}');
INSERT INTO "events" VALUES('zxetca84',7,5,'Voted','{"seat":11,"target":10}');
INSERT INTO "events" VALUES('zxetca84',8,6,'Lapsed','{"voters":[11],"orders":[],"unready":[0,1,2,3,4,5,6,7,8,9,10,11,12]}');
INSERT INTO "events" VALUES('zxetca84',9,6,'Died','{"step":2,"seat":10,"role":"User","fate":"modkill"}');
INSERT INTO "events" VALUES('6w4arrtt',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","Hacker","Norton","Mod","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"463be7fc7779d46ea515ee53b06af804"}');
INSERT INTO "events" VALUES('6w4arrtt',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('r3b7xvk5',0,2,'Dealt','{"names":["Ann","Bob","Cy","Emu","Parrot","Gannet","Swift","Condor","Starling"],"roles":["User","User","User","Hacker","Hacker","User","Mod","Norton","User"],"groups":[0,0,0,0,0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"7ec12acc80126f1bf9a4fe358c31acdf"}');
INSERT INTO "events" VALUES('r3b7xvk5',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('r3b7xvk5',2,3,'PhaseClosed','{"step":0,"how":"host"}');
INSERT INTO "events" VALUES('r3b7xvk5',3,3,'PhaseBegan','{"step":1}');
INSERT INTO "events" VALUES('57vsjfxr',0,2,'Dealt','{"names":["Ann","Bob","Cy","Dee","Eve"],"roles":["User","Mod","Hacker","Norton","User"],"groups":[0,0,0,0,0],"pot":0,"numbers":[],"numbers_given":false,"seed":"7ea90cfff24a0711857aa5c61fa4b463"}');
INSERT INTO "events" VALUES('57vsjfxr',1,2,'PhaseBegan','{"step":0}');
INSERT INTO "events" VALUES('57vsjfxr',2,3,'Replaced','{"seat":1,"leaver":"Bob","name":"Max"}');
INSERT INTO "events" VALUES('57vsjfxr',3,4,'HostActed','{"act":"pause","text":""}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	setup_title TEXT NOT NULL, 
	pot BIGINT NOT NULL, 
	size INTEGER, 
	seed TEXT NOT NULL, 
	host_id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	cohost_id TEXT, 
	cohost TEXT, 
	numbers_by TEXT, 
	invitation TEXT, 
	practice BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	day_seconds INTEGER, 
	night_seconds INTEGER, 
	time_zone TEXT NOT NULL, 
	prod_seconds INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	status TEXT NOT NULL, 
	seated INTEGER NOT NULL, 
	phase TEXT, 
	winner TEXT, 
	began_at DOUBLE, 
	deadline DOUBLE, 
	remind_at DOUBLE, 
	twilight_until DOUBLE, 
	paused_at DOUBLE, 
	due_at DOUBLE, 
	last_posts JSON NOT NULL, 
	hidden JSON NOT NULL, 
	queued JSON NOT NULL, edition INTEGER DEFAULT '0' NOT NULL, insiders JSON DEFAULT '[]' NOT NULL, in_review BOOLEAN DEFAULT 0 NOT NULL, starts_at DOUBLE, vacant INTEGER DEFAULT '0' NOT NULL, removed JSON DEFAULT '[]' NOT NULL, modkillers JSON DEFAULT '[]' NOT NULL, venue TEXT, thread TEXT, thread_state TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(cohost_id) REFERENCES accounts (id), 
	FOREIGN KEY(host_id) REFERENCES accounts (id), 
	FOREIGN KEY(numbers_by) REFERENCES accounts (id)
);
INSERT INTO "games" VALUES('hvht555u',10,'Near a draw','Mountainous',0,NULL,'85d62e839083e4540ff8828a409b1efd','bfe8fe74674a256d','Hope',NULL,NULL,NULL,NULL,0,1,100,50,'UTC',0,1894006800.0,'running',5,'Day 2',NULL,1894007100.0,1894007200.0,1894007180.0,NULL,NULL,1894007180.0,'{"thread": 5}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('6rwgdc8u',37,'By day','C9++',1300,13,'486faec457b0407508dffefcf3a28c19','bfe8fe74674a256d','Hope',NULL,NULL,'bfe8fe74674a256d',NULL,0,1,172800,86400,'UTC',172800,1894007100.0,'running',13,'Day 2',NULL,1894007100.0,1894179900.0,1894158300.0,NULL,NULL,1894158300.0,'{"thread": 12, "mafia": 1, "graveyard": 1}','[10]','[[5, "protect", 10]]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('sg6c3zcv',17,'Over','CB Mafia',500,NULL,'c32cc41b7732dd48396f0938501bbe33','bfe8fe74674a256d','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'over',5,'Day 1','Users',1894007100.0,NULL,NULL,NULL,NULL,NULL,'{"thread": 10}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('zxetca84',19,'After a modkill','CB Mafia',0,NULL,'d44eefa550acbb46df6889d0eb0ca256','bfe8fe74674a256d','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',13,'Day 1',NULL,1894007100.0,1894032000.0,1894027020.0,NULL,NULL,1894027020.0,'{"thread": 6}','[]','[]',0,'[]',0,NULL,0,'[]','["bfe8fe74674a256d"]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('b47n7985',3,'Sign-ups','CB Mafia',0,NULL,'ab00d5109c26e52206629cf3e8d4c5f9','bfe8fe74674a256d','Hope',NULL,NULL,NULL,'WnW9jcvFCzEQHyv2',0,0,NULL,NULL,'UTC',172800,1894007100.0,'signups',2,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"thread": 1}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('6w4arrtt',7,'Pregame','CB Mafia',0,NULL,'463be7fc7779d46ea515ee53b06af804','bfe8fe74674a256d','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,NULL,1894029900.0,'{"thread": 2}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('r3b7xvk5',6,'At night, with bots','CB Mafia',0,NULL,'7ec12acc80126f1bf9a4fe358c31acdf','bfe8fe74674a256d','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',9,'Night 1',NULL,1894007100.0,1894068000.0,1894055820.0,NULL,NULL,1894007100.6,'{"thread": 3}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
INSERT INTO "games" VALUES('57vsjfxr',10,'Paused','CB Mafia',0,NULL,'7ea90cfff24a0711857aa5c61fa4b463','bfe8fe74674a256d','Hope',NULL,NULL,NULL,NULL,0,1,NULL,NULL,'UTC',172800,1894007100.0,'running',5,'Pregame',NULL,1894007100.0,1894035600.0,1894029900.0,NULL,1894007100.0,NULL,'{"thread": 4}','[]','[]',0,'[]',0,NULL,0,'[]','[]',NULL,NULL,NULL);
CREATE TABLE members (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	account_id TEXT, 
	name TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	seat INTEGER, 
	prod_at DOUBLE, 
	prodded BOOLEAN NOT NULL, 
	away_until DOUBLE, 
	wake_at DOUBLE, 
	turns INTEGER NOT NULL, 
	side TEXT, 
	role TEXT, 
	won BOOLEAN NOT NULL, 
	payout BIGINT NOT NULL, holder TEXT DEFAULT 'account' NOT NULL, open_until DOUBLE, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "members" VALUES('hvht555u',1,'5aae074fbd422b17','Ann','player',0,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('hvht555u',2,'2404dfdb4c35bb37','Bob','player',1,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('hvht555u',3,'bee417fdc9ee926f','Cy','player',2,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('hvht555u',4,'17329595f1e22420','Dee','player',3,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('hvht555u',5,'6c2cfde82f44e2f8','Eve','player',4,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',1,'5aae074fbd422b17','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',2,'2404dfdb4c35bb37','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',3,'bee417fdc9ee926f','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',4,'17329595f1e22420','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',5,'6c2cfde82f44e2f8','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',6,'32bc9abc78c0eb29','Fay','player',5,1894179900.0,0,1894179900.0,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',7,'d5178e1f8f48d5cd','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',8,'7dcc836dd73c35a6','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',9,'b9c11c3041b51274','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',10,'7589b7249f02fdd1','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',11,'51f04c1addb2f354','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',12,'08068dfeb85204a6','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6rwgdc8u',13,'e5fde0b43e00ef6c','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('sg6c3zcv',1,'5aae074fbd422b17','Ann','player',0,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL);
INSERT INTO "members" VALUES('sg6c3zcv',2,'2404dfdb4c35bb37','Bob','player',1,1894179900.0,0,NULL,NULL,0,'Users','Norton',1,125,'account',NULL);
INSERT INTO "members" VALUES('sg6c3zcv',3,'bee417fdc9ee926f','Cy','player',2,1894179900.0,0,NULL,NULL,0,'Hackers','Hacker',0,0,'account',NULL);
INSERT INTO "members" VALUES('sg6c3zcv',4,'17329595f1e22420','Dee','player',3,1894179900.0,0,NULL,NULL,0,'Users','User',1,125,'account',NULL);
INSERT INTO "members" VALUES('sg6c3zcv',5,'6c2cfde82f44e2f8','Eve','player',4,1894179900.0,0,NULL,NULL,0,'Users','Mod',1,125,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',1,'5aae074fbd422b17','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',2,'2404dfdb4c35bb37','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',3,'bee417fdc9ee926f','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',4,'17329595f1e22420','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',5,'6c2cfde82f44e2f8','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',6,'32bc9abc78c0eb29','Fay','player',5,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',7,'d5178e1f8f48d5cd','Gus','player',6,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',8,'7dcc836dd73c35a6','Hal','player',7,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',9,'b9c11c3041b51274','Ivy','player',8,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',10,'7589b7249f02fdd1','Jo','player',9,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',11,'51f04c1addb2f354','Kit','player',10,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',12,'08068dfeb85204a6','Lou','player',11,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('zxetca84',13,'e5fde0b43e00ef6c','Max','player',12,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('b47n7985',1,'5aae074fbd422b17','Ann','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('b47n7985',2,'2404dfdb4c35bb37','Bob','player',NULL,NULL,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6w4arrtt',1,'5aae074fbd422b17','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6w4arrtt',2,'2404dfdb4c35bb37','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6w4arrtt',3,'bee417fdc9ee926f','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6w4arrtt',4,'17329595f1e22420','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('6w4arrtt',5,'6c2cfde82f44e2f8','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('r3b7xvk5',1,'5aae074fbd422b17','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('r3b7xvk5',2,'2404dfdb4c35bb37','Bob','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('r3b7xvk5',3,'bee417fdc9ee926f','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('r3b7xvk5',4,NULL,'Emu','player',3,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('r3b7xvk5',5,NULL,'Parrot','player',4,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('r3b7xvk5',6,NULL,'Gannet','player',5,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('r3b7xvk5',7,NULL,'Swift','player',6,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('r3b7xvk5',8,NULL,'Condor','player',7,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('r3b7xvk5',9,NULL,'Starling','player',8,NULL,0,NULL,1894007100.6,0,NULL,NULL,0,0,'bot',NULL);
INSERT INTO "members" VALUES('57vsjfxr',1,'5aae074fbd422b17','Ann','player',0,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('57vsjfxr',2,'2404dfdb4c35bb37','Bob','replaced',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('57vsjfxr',3,'bee417fdc9ee926f','Cy','player',2,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('57vsjfxr',4,'17329595f1e22420','Dee','player',3,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('57vsjfxr',5,'6c2cfde82f44e2f8','Eve','player',4,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
INSERT INTO "members" VALUES('57vsjfxr',6,'e5fde0b43e00ef6c','Max','player',1,1894179900.0,0,NULL,NULL,0,NULL,NULL,0,0,'account',NULL);
CREATE TABLE notes (
	game_id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, account_id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "notes" VALUES('6rwgdc8u','51f04c1addb2f354','Watch the quiet ones.');
CREATE TABLE notices (
	id TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	seen BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000068d80a0a','5aae074fbd422b17','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/hvht555u',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca00000000000000147b398d5','2404dfdb4c35bb37','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/hvht555u',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000002304e742f','bee417fdc9ee926f','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/hvht555u',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000003921192b7','17329595f1e22420','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/hvht555u',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca000000000000004a8a58b99','6c2cfde82f44e2f8','role','Near a draw','Your role is ready. Read it, and confirm that you have.','/games/hvht555u',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd26542ca0000000000000051a90f932','bfe8fe74674a256d','phase','Near a draw','Pregame has begun.','/games/hvht555u',1894006800.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000006e844f995','5aae074fbd422b17','phase','Near a draw','Day 1 has begun.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000797a57f29','2404dfdb4c35bb37','phase','Near a draw','Day 1 has begun.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000008d2e150c1','bee417fdc9ee926f','phase','Near a draw','Day 1 has begun.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca38800000000000009dbd01558','17329595f1e22420','phase','Near a draw','Day 1 has begun.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000a400cc2ef','6c2cfde82f44e2f8','phase','Near a draw','Day 1 has begun.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000b045b46ef','bfe8fe74674a256d','phase','Near a draw','Day 1 has begun.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000ca5c78744','5aae074fbd422b17','strike','Near a draw','You have a strike for not confirming your role.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000db75485a5','2404dfdb4c35bb37','strike','Near a draw','You have a strike for not confirming your role.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000e76a9f610','bee417fdc9ee926f','strike','Near a draw','You have a strike for not confirming your role.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca3880000000000000f731e7a86','17329595f1e22420','strike','Near a draw','You have a strike for not confirming your role.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd3d9ca388000000000000105c5c3d98','6c2cfde82f44e2f8','strike','Near a draw','You have a strike for not confirming your role.','/games/hvht555u',1894006900.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000113c04b4ad','5aae074fbd422b17','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000127cb54a9a','2404dfdb4c35bb37','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000139113ee87','bee417fdc9ee926f','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000147b575653','17329595f1e22420','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a70000000000000151e006a25','6c2cfde82f44e2f8','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001680e97ecf','bfe8fe74674a256d','phase','Near a draw','Nobody was eliminated; Night 1 has begun.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000017ed7d90ac','5aae074fbd422b17','strike','Near a draw','You have a strike for not voting.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a7000000000000018b30270ea','2404dfdb4c35bb37','strike','Near a draw','You have a strike for not voting.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001936e1b187','bee417fdc9ee926f','strike','Near a draw','You have a strike for not voting.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001a976d4dae','17329595f1e22420','strike','Near a draw','You have a strike for not voting.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd54e51a700000000000001bb02ca126','6c2cfde82f44e2f8','strike','Near a draw','You have a strike for not voting.','/games/hvht555u',1894007000.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001c5ce6752a','5aae074fbd422b17','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/hvht555u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001d214250b1','2404dfdb4c35bb37','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/hvht555u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001ee59c2eeb','bee417fdc9ee926f','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/hvht555u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000001feac0e9e7','17329595f1e22420','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/hvht555u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000020b257ea38','6c2cfde82f44e2f8','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/hvht555u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000021421a1cc3','bfe8fe74674a256d','phase','Near a draw','Nobody was killed; Day 2 has begun; a draw is 2 quiet phases away.','/games/hvht555u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000022e5691967','5aae074fbd422b17','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000235aa7172a','2404dfdb4c35bb37','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000024f27bc8b4','bee417fdc9ee926f','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002598eda2f2','17329595f1e22420','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002699450db8','6c2cfde82f44e2f8','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000027c2b80b90','32bc9abc78c0eb29','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000028c7f1b0d7','d5178e1f8f48d5cd','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002920db6acc','7dcc836dd73c35a6','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002a997d0ca6','b9c11c3041b51274','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002b6b7d3c50','7589b7249f02fdd1','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002c5d713a5e','51f04c1addb2f354','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002d0825bd25','08068dfeb85204a6','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002eed4f0b26','e5fde0b43e00ef6c','role','By day','Your role is ready. Read it, and confirm that you have.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000002f6b3fa7e3','bfe8fe74674a256d','phase','By day','Pregame has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000030d279ef59','5aae074fbd422b17','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000312dd5fe92','2404dfdb4c35bb37','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000324932ab53','bee417fdc9ee926f','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003376507a62','17329595f1e22420','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000034531aae4e','6c2cfde82f44e2f8','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000035c9ade7ca','32bc9abc78c0eb29','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000363f796151','d5178e1f8f48d5cd','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000037cc42b80e','7dcc836dd73c35a6','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000038b71328dc','b9c11c3041b51274','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003948839381','7589b7249f02fdd1','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003a80d8d995','51f04c1addb2f354','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003b86f29fad','08068dfeb85204a6','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003cbd85722f','e5fde0b43e00ef6c','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003d55933ba2','bfe8fe74674a256d','phase','By day','Day 1 has begun; Bob is confirmed as an Innocent Child.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003ec5427018','5aae074fbd422b17','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000003f6d133e35','2404dfdb4c35bb37','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000040dd06dd65','bee417fdc9ee926f','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000419d50d8b4','17329595f1e22420','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000042a8380067','6c2cfde82f44e2f8','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000439b9a3d28','32bc9abc78c0eb29','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000044b36751b6','d5178e1f8f48d5cd','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004539396519','7dcc836dd73c35a6','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000046217c20ef','b9c11c3041b51274','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004782ced36c','7589b7249f02fdd1','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000483b272146','51f04c1addb2f354','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004921ca47d2','08068dfeb85204a6','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004aeb5e500f','e5fde0b43e00ef6c','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004b1bee7100','bfe8fe74674a256d','phase','By day','Nobody was eliminated; Night 1 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004c279e0575','5aae074fbd422b17','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004d2d093e33','2404dfdb4c35bb37','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004ebf3e4926','bee417fdc9ee926f','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000004f42f99257','17329595f1e22420','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000050b0a3ec82','6c2cfde82f44e2f8','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000515503b782','32bc9abc78c0eb29','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005242637c9f','d5178e1f8f48d5cd','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000053a006a7eb','7dcc836dd73c35a6','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000544094c298','b9c11c3041b51274','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000555cfc51b8','7589b7249f02fdd1','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000562d83007c','51f04c1addb2f354','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000571b5da1ab','08068dfeb85204a6','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000586c2ca7df','e5fde0b43e00ef6c','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000059de611857','bfe8fe74674a256d','phase','By day','Cy (Vanilla Townie) was killed; Day 2 has begun.','/games/6rwgdc8u',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005adbb223bf','5aae074fbd422b17','mention','By day','Kit mentioned you.','/games/6rwgdc8u/posts/11',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005ba11ebfae','5aae074fbd422b17','role','Over','Your role is ready. Read it, and confirm that you have.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005cf5e557b7','2404dfdb4c35bb37','role','Over','Your role is ready. Read it, and confirm that you have.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005d3ac4d0b0','bee417fdc9ee926f','role','Over','Your role is ready. Read it, and confirm that you have.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005e10ab2e59','17329595f1e22420','role','Over','Your role is ready. Read it, and confirm that you have.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000005f9b7568d3','6c2cfde82f44e2f8','role','Over','Your role is ready. Read it, and confirm that you have.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000060104f1ac5','bfe8fe74674a256d','phase','Over','Pregame has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000061b898d9aa','5aae074fbd422b17','phase','Over','Night 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006210f67731','2404dfdb4c35bb37','phase','Over','Night 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000063fe2f4cee','bee417fdc9ee926f','phase','Over','Night 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000647e35a424','17329595f1e22420','phase','Over','Night 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006580f844f6','6c2cfde82f44e2f8','phase','Over','Night 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000667ddb1cac','bfe8fe74674a256d','phase','Over','Night 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000067da1a6c08','5aae074fbd422b17','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000689c86beea','2404dfdb4c35bb37','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000069c15106fe','bee417fdc9ee926f','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006a1a2c4021','17329595f1e22420','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006b47482722','6c2cfde82f44e2f8','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006c6f7a863e','bfe8fe74674a256d','phase','Over','Nobody was fried; Eve was saved; Day 1 has begun.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006d42269e56','5aae074fbd422b17','phase','Over','Cy (Hacker) was banned; the Users win.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006e5fa62443','2404dfdb4c35bb37','phase','Over','Cy (Hacker) was banned; the Users win.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000006fe60a40f8','bee417fdc9ee926f','phase','Over','Cy (Hacker) was banned; the Users win.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000070b82dbb46','17329595f1e22420','phase','Over','Cy (Hacker) was banned; the Users win.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000071cf93360f','6c2cfde82f44e2f8','phase','Over','Cy (Hacker) was banned; the Users win.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000723aa35068','bfe8fe74674a256d','phase','Over','Cy (Hacker) was banned; the Users win.','/games/sg6c3zcv',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000732d133567','5aae074fbd422b17','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000074221ab782','2404dfdb4c35bb37','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000075b123c5c1','bee417fdc9ee926f','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000769e035b55','17329595f1e22420','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007748d53c10','6c2cfde82f44e2f8','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000078380f5213','32bc9abc78c0eb29','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000079f4be5672','d5178e1f8f48d5cd','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007a4ac627c2','7dcc836dd73c35a6','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007b67404ccd','b9c11c3041b51274','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007c2ecc8189','7589b7249f02fdd1','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007d3a1b3db4','51f04c1addb2f354','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007e7ea5d54e','08068dfeb85204a6','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000007f4f26d2f6','e5fde0b43e00ef6c','role','After a modkill','Your role is ready. Read it, and confirm that you have.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008089fe63c0','bfe8fe74674a256d','phase','After a modkill','Pregame has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000081a71e89a6','5aae074fbd422b17','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008230fc2d93','2404dfdb4c35bb37','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008388922cef','bee417fdc9ee926f','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000084159588a5','17329595f1e22420','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000851a83500a','6c2cfde82f44e2f8','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000086aca89db6','32bc9abc78c0eb29','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000087f5e471b2','d5178e1f8f48d5cd','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000881e4e7f4b','7dcc836dd73c35a6','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000892ce43eb1','b9c11c3041b51274','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008ac9053ac7','7589b7249f02fdd1','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008b0fd08c76','51f04c1addb2f354','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008cf2c97c1f','08068dfeb85204a6','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008d016b4778','e5fde0b43e00ef6c','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008e0a00ab0b','bfe8fe74674a256d','phase','After a modkill','Night 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000008f415c864c','5aae074fbd422b17','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009019f3497d','2404dfdb4c35bb37','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000091e4a9a41a','bee417fdc9ee926f','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000092af9fe916','17329595f1e22420','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009313c19946','6c2cfde82f44e2f8','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009411e128ce','32bc9abc78c0eb29','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000952125d735','d5178e1f8f48d5cd','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000096b35ac800','7dcc836dd73c35a6','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d915800000000000097b9d87624','b9c11c3041b51274','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000980fd5ef6c','7589b7249f02fdd1','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009963665c05','51f04c1addb2f354','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009ae2a711cb','08068dfeb85204a6','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009b7ac16eac','e5fde0b43e00ef6c','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009cb368cd17','bfe8fe74674a256d','phase','After a modkill','Nobody was fried; Day 1 has begun.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009d9add22b5','5aae074fbd422b17','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009eafbc392f','2404dfdb4c35bb37','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d91580000000000009fa3ce100a','bee417fdc9ee926f','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a0c02661b9','17329595f1e22420','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a1eebd78c6','6c2cfde82f44e2f8','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a2b39f11da','32bc9abc78c0eb29','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a353cd7675','d5178e1f8f48d5cd','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a475af54a5','7dcc836dd73c35a6','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a57952def7','b9c11c3041b51274','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a6303660e2','7589b7249f02fdd1','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a729f1f4b1','51f04c1addb2f354','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a847b0e0c3','08068dfeb85204a6','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000a9f5573314','e5fde0b43e00ef6c','host','After a modkill','Kit (User) was modkilled.','/games/zxetca84',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000aab5e3937e','5aae074fbd422b17','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/6w4arrtt',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000abf63b3457','2404dfdb4c35bb37','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/6w4arrtt',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ac91c71ce9','bee417fdc9ee926f','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/6w4arrtt',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ad95ecbef8','17329595f1e22420','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/6w4arrtt',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ae4d47e9f3','6c2cfde82f44e2f8','role','Pregame','Your role is ready. Read it, and confirm that you have.','/games/6w4arrtt',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000af3fa35bdf','bfe8fe74674a256d','phase','Pregame','Pregame has begun.','/games/6w4arrtt',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b0f60409de','5aae074fbd422b17','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/r3b7xvk5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b1f2f4432c','2404dfdb4c35bb37','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/r3b7xvk5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b21b225748','bee417fdc9ee926f','role','At night, with bots','Your role is ready. Read it, and confirm that you have.','/games/r3b7xvk5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b395a32273','bfe8fe74674a256d','phase','At night, with bots','Pregame has begun.','/games/r3b7xvk5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b4d0343520','5aae074fbd422b17','phase','At night, with bots','Night 1 has begun.','/games/r3b7xvk5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b556cc3756','2404dfdb4c35bb37','phase','At night, with bots','Night 1 has begun.','/games/r3b7xvk5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b6d1bb3ea7','bee417fdc9ee926f','phase','At night, with bots','Night 1 has begun.','/games/r3b7xvk5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b713712e00','bfe8fe74674a256d','phase','At night, with bots','Night 1 has begun.','/games/r3b7xvk5',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b89470a7c6','5aae074fbd422b17','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000b9e0c72de4','2404dfdb4c35bb37','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000ba1fa4aadd','bee417fdc9ee926f','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bb913a984e','17329595f1e22420','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bc346962bb','6c2cfde82f44e2f8','role','Paused','Your role is ready. Read it, and confirm that you have.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bda8d64bc4','bfe8fe74674a256d','phase','Paused','Pregame has begun.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000be95f8d215','2404dfdb4c35bb37','seat','Paused','Your seat has gone to Max.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000bf022de6ce','e5fde0b43e00ef6c','role','Paused','You take over from Bob. Your role is ready.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c0a021f561','5aae074fbd422b17','host','Paused','The host paused the game.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c1f422ca09','e5fde0b43e00ef6c','host','Paused','The host paused the game.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c2ed024104','bee417fdc9ee926f','host','Paused','The host paused the game.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c326227813','17329595f1e22420','host','Paused','The host paused the game.','/games/57vsjfxr',1894007100.0,0);
INSERT INTO "notices" VALUES('1a48dd6c2d9158000000000000c440a63d19','6c2cfde82f44e2f8','host','Paused','The host paused the game.','/games/57vsjfxr',1894007100.0,0);
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	address TEXT, 
	subject TEXT NOT NULL, 
	text TEXT NOT NULL, 
	link TEXT NOT NULL, 
	unsubscribe TEXT, 
	attempts INTEGER NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE plans (
	game_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "plans" VALUES('hvht555u','{"setup":"mountainous","title":"Near a draw","setup_file":null,"options":{"mafia":1,"stalemate":4,"compulsory_votes":true},"pot":0,"size":null,"private":false,"day_seconds":100,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('6rwgdc8u','{"setup":"c9pp","title":"By day","setup_file":null,"options":{},"pot":1300,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('sg6c3zcv','{"setup":"cb","title":"Over","setup_file":null,"options":{},"pot":500,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('zxetca84','{"setup":"cb","title":"After a modkill","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('b47n7985','{"setup":"cb","title":"Sign-ups","setup_file":null,"options":{},"pot":0,"size":null,"private":true,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('6w4arrtt','{"setup":"cb","title":"Pregame","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('r3b7xvk5','{"setup":"cb","title":"At night, with bots","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
INSERT INTO "plans" VALUES('57vsjfxr','{"setup":"cb","title":"Paused","setup_file":null,"options":{},"pot":0,"size":null,"private":false,"day_seconds":null,"night_seconds":null,"time_zone":"UTC","prod_seconds":null,"deadline_time":null,"skip_weekends":false,"start_at":null,"start_when_full":false,"start_with_bots":false,"reserves_move_up":false,"seek_seconds":null,"venue":null,"thread":null,"players":null,"vote_words":[],"unvote_words":[],"plain_votes":false,"count_seconds":null,"informed":false,"review_seconds":null}');
CREATE TABLE posts (
	game_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	author TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	phase TEXT, 
	at DOUBLE NOT NULL, 
	text TEXT NOT NULL, 
	html TEXT NOT NULL, 
	PRIMARY KEY (game_id, channel, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "posts" VALUES('hvht555u','thread',1,'Daystart','news',NULL,1894006800.0,'Sign-ups are open for Mountainous, hosted by Hope.

The deal will follow from a secret seed with the hash a01b288769cee8c1939fa4b5cc0dd6ae3728258d8b4badb17e63377acff9e76f.','<p>Sign-ups are open for Mountainous, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash a01b288769cee8c1939fa4b5cc0dd6ae3728258d8b4badb17e63377acff9e76f.</p>');
INSERT INTO "posts" VALUES('hvht555u','thread',2,'Daystart','phase','Pregame',1894006800.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('hvht555u','thread',3,'Daystart','phase','Day 1',1894006900.0,'Day 1 begins
============

With 5 alive, it takes 3 votes to eliminate.','<h3>Day 1 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('hvht555u','thread',4,'Daystart','phase','Night 1',1894007000.0,'Day 1 is over
=============

Not voting (5): Ann, Bob, Cy, Dee, Eve

Voting is compulsory, so each player who did not gets a strike.

There were no votes, so nobody is eliminated.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>Not voting (5): Ann, Bob, Cy, Dee, Eve</p>
<p>Voting is compulsory, so each player who did not gets a strike.</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('hvht555u','thread',5,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

Nobody was killed in the night.

Day 2 begins
============

With 5 alive, it takes 3 votes to eliminate.

If 2 phases, this one included, pass without a death, the game ends in a draw.','<h3>Night 1 is over</h3>
<p>Nobody was killed in the night.</p>
<h3>Day 2 begins</h3>
<p>With 5 alive, it takes 3 votes to eliminate.</p>
<p>If 2 phases, this one included, pass without a death, the game ends in a draw.</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for C9++, hosted by Hope.

The deal will follow from a secret seed with the hash bc442ef472662219216705f8abd7731703f773f2145f6184c97f4b6aa33f9278.','<p>Sign-ups are open for C9++, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash bc442ef472662219216705f8abd7731703f773f2145f6184c97f4b6aa33f9278.</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',2,'Daystart','news',NULL,1894007100.0,'The host, Hope, gave the numbers for the roll, and so knows the setup.','<p>The host, Hope, gave the numbers for the roll, and so knows the setup.</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',3,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',4,'Daystart','phase','Day 1',1894007100.0,'The host closed Pregame.

Day 1 begins
============

With 13 alive, it takes 7 votes to eliminate.

The host confirms that Bob is an Innocent Child.','<p>The host closed Pregame.</p>
<h3>Day 1 begins</h3>
<p>With 13 alive, it takes 7 votes to eliminate.</p>
<p>The host confirms that Bob is an Innocent Child.</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',5,'Kit','move','Day 1',1894007100.0,'[b]Vote: Ann[/b]','<p><span class="vote">Vote: Ann</span></p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',6,'Kit','move','Day 1',1894007100.0,'[b]Unvote[/b]','<p><span class="vote">Unvote</span></p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',7,'Kit','move','Day 1',1894007100.0,'I am a Vanilla Townie.','<p><span class="claim">I am a Vanilla Townie.</span></p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',8,'Daystart','phase','Night 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max

There were no votes, so nobody is eliminated.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<p>Not voting (13): Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max</p>
<p>There were no votes, so nobody is eliminated.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','mafia',1,'Ann','post','Night 1',1894007100.0,'Whom do we take?','<p>Whom do we take?</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',9,'Daystart','phase','Day 2',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Cy was killed. They were a Vanilla Townie.

Day 2 begins
============

With 12 alive, it takes 7 votes to eliminate.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p><strong>Cy</strong> was killed. They were a Vanilla Townie.</p>
<h3>Day 2 begins</h3>
<p>With 12 alive, it takes 7 votes to eliminate.</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','graveyard',1,'Cy','post','Day 2',1894007100.0,'So soon.','<p>So soon.</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',10,'Ann','post','Day 2',1894007100.0,'Grüße, 世界 🎲','<p>Grüße, 世界 🎲</p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',11,'Kit','post','Day 2',1894007100.0,'I don''t trust @Ann.

**Vote: Ann**','<p>I don''t trust <span class="mention">@Ann</span>.</p>
<p><strong>Vote: Ann</strong></p>');
INSERT INTO "posts" VALUES('6rwgdc8u','thread',12,'Daystart','news','Day 2',1894007100.0,'Fay is away until 09 January, 09:05 UTC.','<p>Fay is away until 09 January, 09:05 UTC.</p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 035c214742959a76be0abe9fcd852ec8336a30d613861677bf2b09138986fcab.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 035c214742959a76be0abe9fcd852ec8336a30d613861677bf2b09138986fcab.</p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

5 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>5 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Eve was attacked in the night, and was saved.

Day 1 begins
============

5 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<p>Eve was attacked in the night, and was saved.</p>
<h3>Day 1 begins</h3>
<p>5 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',5,'Ann','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',6,'Bob','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',7,'Cy','move','Day 1',1894007100.0,'[b]Vote: Eve[/b]','<p><span class="vote">Vote: Eve</span></p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',8,'Dee','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',9,'Eve','move','Day 1',1894007100.0,'[b]Vote: Cy[/b]','<p><span class="vote">Vote: Cy</span></p>');
INSERT INTO "posts" VALUES('sg6c3zcv','thread',10,'Daystart','phase','Day 1',1894007100.0,'Day 1 is over
=============

The host closed Day 1.

- Cy (4): Ann, Bob, Dee, Eve
- Eve (1): Cy

Cy is banned with 4 of 5 possible votes.

Cy was a Hacker.

The Users win
=============

None of their enemies is left alive.

Congratulations to Ann, Bob, Dee and Eve.','<h3>Day 1 is over</h3>
<p>The host closed Day 1.</p>
<ul><li><strong>Cy</strong> (4): Ann, Bob, Dee, Eve</li><li><strong>Eve</strong> (1): Cy</li></ul>
<p>Cy is banned with 4 of 5 possible votes.</p>
<p><strong>Cy</strong> was a Hacker.</p>
<h3>The Users win</h3>
<p>None of their enemies is left alive.</p>
<p>Congratulations to Ann, Bob, Dee and Eve.</p>');
INSERT INTO "posts" VALUES('zxetca84','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 1aecd55906da4676bcf7904afccd2205c7104c7699683f90827121766a1dd224.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 1aecd55906da4676bcf7904afccd2205c7104c7699683f90827121766a1dd224.</p>');
INSERT INTO "posts" VALUES('zxetca84','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('zxetca84','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

13 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>13 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('zxetca84','thread',4,'Daystart','phase','Day 1',1894007100.0,'Night 1 is over
===============

The host closed Night 1.

Nobody was fried in the night.

Day 1 begins
============

13 are alive. When the day ends the most votes decide, and a tie means no ban.','<h3>Night 1 is over</h3>
<p>The host closed Night 1.</p>
<p>Nobody was fried in the night.</p>
<h3>Day 1 begins</h3>
<p>13 are alive. When the day ends the most votes decide, and a tie means no ban.</p>');
INSERT INTO "posts" VALUES('zxetca84','thread',5,'Lou','move','Day 1',1894007100.0,'[b]Vote: Kit[/b]','<p><span class="vote">Vote: Kit</span></p>');
INSERT INTO "posts" VALUES('zxetca84','thread',6,'Daystart','news','Day 1',1894007100.0,'Kit was modkilled. They were a User.','<p><strong>Kit</strong> was modkilled. They were a User.</p>');
INSERT INTO "posts" VALUES('b47n7985','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash e15fa4ff90e4dfa460fd05d83af8a947af183a4f1a0fb99cc748d7c7714315dd.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash e15fa4ff90e4dfa460fd05d83af8a947af183a4f1a0fb99cc748d7c7714315dd.</p>');
INSERT INTO "posts" VALUES('6w4arrtt','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 26dab924aef463abbb5d8760349feeacb9ca86623d074758c3386c3fb03c915c.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 26dab924aef463abbb5d8760349feeacb9ca86623d074758c3386c3fb03c915c.</p>');
INSERT INTO "posts" VALUES('6w4arrtt','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('r3b7xvk5','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash d4489c337ff516f10ad02bf6970c454a3d2e6376a9e90af151a32ba6a4f9a476.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash d4489c337ff516f10ad02bf6970c454a3d2e6376a9e90af151a32ba6a4f9a476.</p>');
INSERT INTO "posts" VALUES('r3b7xvk5','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('r3b7xvk5','thread',3,'Daystart','phase','Night 1',1894007100.0,'The host closed Pregame.

Night 1 begins
==============

9 are alive. Those with a night action may now give their orders.','<p>The host closed Pregame.</p>
<h3>Night 1 begins</h3>
<p>9 are alive. Those with a night action may now give their orders.</p>');
INSERT INTO "posts" VALUES('57vsjfxr','thread',1,'Daystart','news',NULL,1894007100.0,'Sign-ups are open for CB Mafia, hosted by Hope.

The deal will follow from a secret seed with the hash 59581589a5b161df71500008699fb69056035f9f7c13ef80b09dda65f01bc3f3.','<p>Sign-ups are open for CB Mafia, hosted by Hope.</p>
<p>The deal will follow from a secret seed with the hash 59581589a5b161df71500008699fb69056035f9f7c13ef80b09dda65f01bc3f3.</p>');
INSERT INTO "posts" VALUES('57vsjfxr','thread',2,'Daystart','phase','Pregame',1894007100.0,'Pregame begins
==============

The roles are dealt. Read yours, and confirm that you are ready.','<h3>Pregame begins</h3>
<p>The roles are dealt. Read yours, and confirm that you are ready.</p>');
INSERT INTO "posts" VALUES('57vsjfxr','thread',3,'Daystart','news','Pregame',1894007100.0,'Max replaces Bob.','<p>Max replaces Bob.</p>');
INSERT INTO "posts" VALUES('57vsjfxr','thread',4,'Daystart','news','Pregame',1894007100.0,'The host paused the game.','<p>The host paused the game.</p>');
CREATE TABLE receipts (
	account_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	reply JSON, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (account_id, "key"), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "receipts" VALUES('51f04c1addb2f354','first','3dd89f46d332d8ba9a067de89abac905b148cd47fcb04edf5eb7154d2f407959','{"number": 11, "receipt": "Your vote is for Ann.", "phase": "Day 2"}',1894007100.0);
CREATE TABLE seat_codes (
	game_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	name TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, code), 
	FOREIGN KEY(game_id) REFERENCES games (id), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
CREATE TABLE setups (
	game_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "setups" VALUES('hvht555u','name = "mountainous"
title = "Mountainous"
summary = "Goons and Townies, and no powers at all: only the talk can find the Mafia."

[sides.Town]
kind = "town"
reads = "Town"

[sides.Mafia]
kind = "mafia"
reads = "Antitown"

[roles."Vanilla Townie"]
side = "Town"
abilities = []
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Vanilla Townie".choices]

[roles."Mafia Goon"]
side = "Mafia"
abilities = [
    { verb = "kill", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Mafia Goon".choices]

[deal]
min_players = 3
max_players = 50
fill = "Vanilla Townie"
usual_players = 13
always = []
one_of = []
mafia_role = "Mafia Goon"
mafia_by_size = [
    { players = 3, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "day"
mafia = 1
change_votes = true
withdraw_votes = true
self_votes = true
nobody_votes = true
compulsory_votes = true
hammer = true
deadline = "majority"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "latest"
own_kills_above = 0
saves = "silent"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 4
strikes = 3
town_pot = "everyone"
modkilled_share = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
INSERT INTO "setups" VALUES('6rwgdc8u','name = "c9pp"
title = "C9++"
summary = "Thirteen players and a secret roll. The stronger the Town, the stronger the Mafia, and half of all games hide a Serial Killer."

[sides.Town]
kind = "town"
reads = "Town"

[sides.Mafia]
kind = "mafia"
reads = "Antitown"

[sides."Serial Killer"]
kind = "solo"
reads = "Antitown"

[roles."Vanilla Townie"]
side = "Town"
abilities = []
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Vanilla Townie".choices]

[roles.Cop]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Cop.abilities]]
verb = "investigate"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Cop.choices]

[roles."1-Shot Cop"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Cop".abilities]]
verb = "investigate"
effect = "investigate"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Cop".choices]

[roles.Doctor]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Doctor.abilities]]
verb = "protect"
effect = "protect"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Doctor.choices]

[roles."1-Shot Doctor"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Doctor".abilities]]
verb = "protect"
effect = "protect"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Doctor".choices]

[roles.Vigilante]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Vigilante.abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Vigilante.choices]

[roles."1-Shot Vigilante"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Vigilante".abilities]]
verb = "kill"
effect = "kill"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Vigilante".choices]

[roles.Roleblocker]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles.Roleblocker.abilities]]
verb = "block"
effect = "block"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles.Roleblocker.choices]

[roles."1-Shot Roleblocker"]
side = "Town"
vest = 0
announced = false
grouped = false

[[roles."1-Shot Roleblocker".abilities]]
verb = "block"
effect = "block"
uses = 1
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."1-Shot Roleblocker".choices]

[roles."Innocent Child"]
side = "Town"
abilities = []
vest = 0
announced = true
grouped = false

[roles."Innocent Child".choices]

[roles.Mason]
side = "Town"
abilities = []
vest = 0
announced = false
grouped = true

[roles.Mason.choices]

[roles."Mafia Goon"]
side = "Mafia"
abilities = [
    { verb = "kill", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
plain = "Vanilla"
announced = false
grouped = false

[roles."Mafia Goon".choices]

[roles."Mafia Roleblocker"]
side = "Mafia"
vest = 0
announced = false
grouped = false

[[roles."Mafia Roleblocker".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = true
stops = "one"
reveals = "side"

[[roles."Mafia Roleblocker".abilities]]
verb = "block"
effect = "block"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."Mafia Roleblocker".choices]

[roles."Mafia Godfather"]
side = "Mafia"
abilities = [
    { verb = "kill", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
appears = "Town"
announced = false
grouped = false

[roles."Mafia Godfather".choices]

[roles."Serial Killer"]
side = "Serial Killer"
vest = 0
announced = false
grouped = false
default_choice = "bulletproof"

[[roles."Serial Killer".abilities]]
verb = "kill"
effect = "kill"
self_uses = 0
team = false
stops = "one"
reveals = "side"

[roles."Serial Killer".choices.immune]
vest = 0
appears = "Town"

[roles."Serial Killer".choices.bulletproof]
vest = 1

[deal]
min_players = 13
max_players = 13
fill = "Vanilla Townie"
always = []
one_of = []
mafia_by_size = []
numbers = 7

[[deal.letters]]
letter = "T"
up_to = 50
rows = [
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Roleblocker",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Goon",
        "Mafia Roleblocker",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Goon",
        "Mafia Roleblocker",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
        "Serial Killer",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
    ],
    [
        "Mafia Goon",
        "Mafia Godfather",
        "Serial Killer",
    ],
]

[[deal.letters]]
letter = "C"
up_to = 65
rows = [
    [],
    [
        "1-Shot Cop",
    ],
    [
        "Cop",
    ],
    [
        "Cop",
        "1-Shot Cop",
    ],
    [
        "Cop",
        "Cop",
    ],
    [
        "Cop",
        "Cop",
        "1-Shot Cop",
    ],
    [
        "Cop",
        "Cop",
        "Cop",
    ],
]

[[deal.letters]]
letter = "D"
up_to = 75
rows = [
    [],
    [
        "Doctor",
    ],
    [
        "Doctor",
        "1-Shot Doctor",
    ],
    [
        "Doctor",
        "Doctor",
    ],
    [
        "Doctor",
        "Doctor",
        "1-Shot Doctor",
    ],
    [
        "Doctor",
        "Doctor",
        "Doctor",
    ],
]

[[deal.letters]]
letter = "V"
up_to = 85
rows = [
    [],
    [
        "1-Shot Vigilante",
    ],
    [
        "Vigilante",
    ],
    [
        "Vigilante",
        "1-Shot Vigilante",
    ],
    [
        "Vigilante",
        "Vigilante",
    ],
    [
        "Vigilante",
        "Vigilante",
        "1-Shot Vigilante",
    ],
]

[[deal.letters]]
letter = "M"
up_to = 95
rows = [
    [],
    [
        "Innocent Child",
    ],
    [
        "Mason",
        "Mason",
    ],
    [
        "Mason",
        "Mason",
        "Innocent Child",
    ],
    [
        "Mason",
        "Mason",
        "Mason",
    ],
    [
        "Mason",
        "Mason",
        [
            "Mason",
            "Mason",
        ],
    ],
]

[[deal.letters]]
letter = "B"
up_to = 100
rows = [
    [],
    [
        "Roleblocker",
    ],
    [
        "Roleblocker",
        "1-Shot Roleblocker",
    ],
    [
        "Roleblocker",
        "Roleblocker",
    ],
    [
        "Roleblocker",
        "Roleblocker",
        "1-Shot Roleblocker",
    ],
]

[options]
first = "day"
mafia = 0
change_votes = true
withdraw_votes = true
self_votes = true
nobody_votes = true
compulsory_votes = false
hammer = true
deadline = "majority"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "latest"
own_kills_above = 0
saves = "silent"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "majority"
stalemate = 6
strikes = 3
town_pot = "everyone"
modkilled_share = true

[words]
eliminate = "eliminate"
eliminated = "eliminated"
elimination = "elimination"
nobody = "No Elimination"
killed = "killed"
');
INSERT INTO "setups" VALUES('sg6c3zcv','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('zxetca84','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('b47n7985','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('6w4arrtt','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('r3b7xvk5','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
INSERT INTO "setups" VALUES('57vsjfxr','name = "cb"
title = "CB Mafia"
summary = "Hackers fry Users by night. The Mod checks, Norton saves, and the winners split the pot."

[sides.Users]
kind = "town"
reads = "User"

[sides.Hackers]
kind = "mafia"
reads = "Hacker"

[roles.User]
side = "Users"
abilities = []
vest = 0
announced = false
grouped = false

[roles.User.choices]

[roles.Mod]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Mod.abilities]]
verb = "check"
effect = "investigate"
self_uses = 0
team = false
stops = "one"
reveals = "role"

[roles.Mod.choices]

[roles.Norton]
side = "Users"
vest = 0
announced = false
grouped = false

[[roles.Norton.abilities]]
verb = "save"
effect = "protect"
self_uses = 1
team = false
stops = "all"
reveals = "side"

[roles.Norton.choices]

[roles.Hacker]
side = "Hackers"
abilities = [
    { verb = "hack", effect = "kill", self_uses = 0, team = true, stops = "one", reveals = "side" },
]
vest = 0
announced = false
grouped = false

[roles.Hacker.choices]

[deal]
min_players = 5
max_players = 50
fill = "User"
usual_players = 9
always = [
    "Mod",
    "Norton",
]
one_of = []
mafia_role = "Hacker"
mafia_by_size = [
    { players = 5, mafia = 1 },
    { players = 8, mafia = 2 },
    { players = 16, mafia = 3 },
    { players = 30, mafia = 4 },
]
numbers = 0
letters = []

[options]
first = "night"
mafia = 0
change_votes = false
withdraw_votes = false
self_votes = false
nobody_votes = true
compulsory_votes = true
hammer = false
deadline = "plurality"
tie = "nobody"
one_action = true
loop_winner = ""
team_kill = "agreed"
own_kills_above = 10
saves = "named"
mafia_talk = [
    "night",
]
mason_talk = [
    "pregame",
    "night",
]
graveyard = true
mafia_wins = "half"
stalemate = 0
strikes = 3
town_pot = "not killed"
modkilled_share = false

[words]
eliminate = "ban"
eliminated = "banned"
elimination = "ban"
nobody = "No Ban"
killed = "fried"

[clock]
pregame = "17:00"
night = "02:00"
day = "16:00"
twilight = "17:00"
least_hours = 6
');
CREATE TABLE switches (
	name TEXT NOT NULL, 
	value BOOLEAN NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE thread_messages (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	mark TEXT NOT NULL, 
	text TEXT NOT NULL, 
	is_count BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	set_aside TEXT, 
	claimed_until DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE thread_remarks (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	phase TEXT, 
	author TEXT NOT NULL, 
	address TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	account_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	label TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "tokens" VALUES('66ab9615174bf1906e308e504038456716ef300319abf64dc20d0d3c3efa2859','bfe8fe74674a256d','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('a0f5ab800af6539862f23a0807c8eebb065a75d3535d3fbdef97f9f382112c4b','5aae074fbd422b17','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('6153c1306d14b5babdf91cd650ea09f5f8ceea0a8a73c0b5c1eb0e631b87fd63','2404dfdb4c35bb37','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('6be745d2f096662d72e0e4e2740c942218fea1148e3d18cfbf486820b7e4bb31','bee417fdc9ee926f','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('aff56e791c6ca9fc797397441e1e88be1d47456f2195565be9d7e451b0ec340a','17329595f1e22420','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('f4069b31fd8d1473be39b55ee29cfe4a1e708dacc2259878ed351034c46d0fbe','6c2cfde82f44e2f8','api','',1894006800.0,1901782800.0);
INSERT INTO "tokens" VALUES('c8773793460ae19c060748848f2f05c1efce2ec50270978c0fbe3ca9b9e2e5f5','32bc9abc78c0eb29','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('f8816387e8c6c4fc965109676defb75d6b99ae48603fb8706bc9228a0b80ddc1','d5178e1f8f48d5cd','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('1ca9a9d9f4cb24a503c6198fde1dab7810ad6ea6b6fd0338809b46d8bd72d46f','7dcc836dd73c35a6','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('f6a98dc107270fd84940bce6b101e9e6043226c65d3d9d22305ea371bc6fb95e','b9c11c3041b51274','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('6ab1da6d7c455394d5022ad2d828149298e88d058fbc9ae1fd99a1c1890324c7','7589b7249f02fdd1','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('545a77c7cbe0e7e1d7babc37c10edbb3eceffb929aa46cf81a83efaeb31819ee','51f04c1addb2f354','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('e4b159c32a85b55afc31b9d3861368f71e649167f15d92896ebfc78d1ec1c625','08068dfeb85204a6','api','',1894007100.0,1901783100.0);
INSERT INTO "tokens" VALUES('ec70cc156748b4b800642cd18b017d533b0623ba0d8f5d71ed988dbbe41eee2a','e5fde0b43e00ef6c','api','',1894007100.0,1901783100.0);
CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE INDEX games_by_cohost ON games (cohost_id);
CREATE INDEX games_by_due ON games (due_at);
CREATE INDEX games_by_host ON games (host_id, created_at);
CREATE INDEX games_in_lobby ON games (listed, status, created_at);
CREATE INDEX notices_by_account ON notices (account_id, seen, id);
CREATE INDEX receipts_by_age ON receipts (at);
CREATE INDEX tokens_by_account ON tokens (account_id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);
CREATE INDEX members_by_account ON members (account_id);
CREATE INDEX posts_by_author ON posts (game_id, channel, author, number);
CREATE INDEX games_by_venue ON games (venue, status);
COMMIT;
