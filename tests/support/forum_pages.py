"""Small thread pages in each forum's layout. Every post quotes a vote and is signed with one."""

from html import escape

OLD = "<b>Vote: Old</b>"
QUOTE = f"<blockquote>{OLD}</blockquote>"

FORUMS = {
    "phpbb": f"""<div id="p{{id}}" class="post bg1"><dl class="postprofile"><dt><a></a>
        <a class="username-coloured">{{author}}</a></dt></dl><div class="postbody">
        <div class="content">{QUOTE}{{html}}</div><div class="signature">{OLD}</div></div></div>""",
    "phpbb, id on an anchor inside": f"""<div class="post"><a id="p{{id}}"></a><div class="inner">
        <dl class="postprofile"><dt><a class="username">{{author}}</a></dt></dl>
        <div class="postbody"><div id="post_content{{id}}"><div class="content">{QUOTE}{{html}}
        </div></div></div></div></div>""",
    "phpbb, id on an anchor before": f"""<a name="p{{id}}"></a><div class="post">
        <div class="postbody"><p class="author"><strong>{{author}}</strong></p>
        <div class="content"><a id="p1"></a>{QUOTE}{{html}}</div></div></div>""",
    "phpbb, id on the text alone": f"""<article><a class="username">{{author}}</a>
        <div class="postbody"><div id="post_content{{id}}"><div class="content">{QUOTE}{{html}}
        </div></div></div></article>""",
    "phpbb, id in a link": f"""<div class="post"><div class="postbody"><h3><a href="#p{{id}}"></a>
        </h3><a class="username">{{author}}</a><div class="content">{QUOTE}{{html}}</div></div>
        </div>""",
    "phpbb subsilver": f"""<table class="tablebg"><tr><td><a name="p{{id}}"></a>
        <b class="postauthor">{{author}}</b></td></tr><tr><td><div class="postbody">
        <div class="quotecontent">{OLD}</div>{{html}}</div><div class="postbody">___{OLD}</div>
        </td></tr></table>""",
    "xenforo1": f"""<li id="post-{{id}}" class="message" data-author="{{author}}">
        <blockquote class="messageText SelectQuoteContainer">
        <div class="bbCodeBlock bbCodeQuote">{OLD}</div>{{html}}</blockquote>
        <div class="signature messageText">{OLD}</div><a class="postNumber">#{{number}}</a></li>""",
    "xenforo2": f"""<article class="message" data-author="{{author}}" data-content="post-{{id}}">
        <header class="message-attribution"><a>May 4</a><a> #{{number}} </a></header>
        <article class="message-body"><div class="bbWrapper">{QUOTE}{{html}}</div></article>
        <aside class="message-signature"><div class="bbWrapper">{OLD}</div></aside></article>""",
    "vbulletin3": f"""<table id="post{{id}}"><tr><td><a id="postcount{{id}}" name="{{number}}"></a>
        <a class="bigusername">{{author}}</a></td><td class="alt1"><div id="post_message_{{id}}">
        <div><table><tr><td class="alt2">{OLD}</td></tr></table></div>{{html}}</div>
        <div>___{OLD}</div></td></tr></table>""",
    "vbulletin4": f"""<li id="post_{{id}}"><a class="postcounter">#{{number}}</a>
        <a class="username"><strong>{{author}}</strong></a><div id="post_message_{{id}}">
        <blockquote class="postcontent"><div class="bbcode_container">{OLD}</div>{{html}}
        </blockquote></div><blockquote class="signature">{OLD}</blockquote></li>""",
    "vbulletin5": f"""<li class="b-post" data-node-id="{{id}}"><div class="author"><a>{{author}}</a>
        </div><a class="b-post__count">#{{number}}</a><div class="js-post__content-text">
        <div class="bbcode_container">{OLD}</div>{{html}}</div>
        <div class="post-signature">{OLD}</div></li>""",
    "discourse": f"""<noscript><div class="crawler-post"><span class="creator">
        <span itemprop="name">{{author}}</span></span><span itemprop="position">{{number}}</span>
        <div class="post"><aside class="quote">{QUOTE}</aside>{{html}}</div></div></noscript>""",
    "discourse in a browser": f"""<article id="post_{{number}}" data-post-id="{{id}}">
        <div class="names"><a data-user-card="{{author}}">A Full Name</a></div>
        <div class="cooked"><aside class="quote">{QUOTE}</aside>{{html}}</div></article>""",
    "invision": f"""<article id="elComment_{{id}}"><h3 class="cAuthorPane_author"><a>{{author}}</a>
        <span>12</span></h3><div data-role="commentContent">{QUOTE}{{html}}</div>
        <div data-role="memberSignature">{OLD}</div></article>""",
    "mybb": f"""<a id="pid{{id}}"></a><div class="post" id="post_{{id}}">
        <div class="author_information"><span class="largetext"><a>{{author}}</a></span></div>
        <div class="post_head"><a href="showthread.php?pid={{id}}#pid{{id}}">#{{number}}</a></div>
        <div class="post_body" id="pid_{{id}}">{QUOTE}{{html}}</div>
        <div class="signature">{OLD}</div></div>""",
    "nodebb": f"""<li component="post" class="post" data-index="{{index}}" data-pid="{{id}}"
        data-username="{{author}}">
        <div component="post/content">{QUOTE}{{html}}</div>
        <div component="post/signature">{OLD}</div></li>""",
}

# SMF numbers the replies, so its posts count from 0.
SMF = {
    "smf 2.0": f"""<div class="windowbg"><div class="post_wrapper"><div class="poster"><h4>
        <a href="?action=profile;u=1">{{author}}</a></h4></div><div class="postarea">
        <div class="keyinfo"><div class="smalltext"><strong>Reply #{{index}} on:</strong></div>
        </div><div class="post"><div class="inner" id="msg_{{id}}">{QUOTE}{{html}}</div></div>
        </div><div class="signature" id="msg_{{id}}_signature">{OLD}</div></div></div>""",
    "smf 2.1": f"""<div class="windowbg" id="msg{{id}}"><div class="post_wrapper">
        <div class="poster"><h4><a><span class="off"></span></a>{{author}}</h4></div>
        <div class="postarea"><span class="page_number">#{{index}}</span><div class="post">
        <div class="inner" id="msg_{{id}}">{QUOTE}{{html}}</div></div></div></div></div>""",
}


def page(forum, posts, number=1, first=1, next_link=None, ids=None, head="", pager=None):
    """Page `number`, whose `posts` are (author, html) and are numbered from `first`."""
    ids = ids or range(9000 + first, 9000 + first + len(posts))
    layout = (FORUMS | SMF)[forum]
    body = "".join(
        layout.format(id=key, number=n, index=n - 1, author=escape(author), html=html)
        for n, (key, (author, html)) in enumerate(zip(ids, posts, strict=True), first)
    )
    head += f'<link rel="next" href="{next_link}">' if next_link else ""
    pager = pager or f'<ul class="pagination"><li class="active">{number}</li></ul>'
    return f"<!doctype html><html><head>{head}</head><body>{pager}{body}</body></html>"


def said(*numbers):
    """Posts whose authors tell which they are."""
    return [(f"P{number}", "x") for number in numbers]


def topic(*numbers, stream=(), **marks):
    """Discourse's JSON of these posts, the last of which has `marks`."""
    posts = [
        {"id": 700 + n, "username": f"P{n}", "cooked": "x", "post_number": n, "topic_id": 7}
        for n in numbers
    ]
    posts[-1].update(marks)
    return {"post_stream": {"posts": posts, "stream": [700 + n for n in stream]}}
