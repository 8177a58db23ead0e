"""Small thread pages in each forum's layout. Every post quotes a vote and is signed with one."""

from html import escape

OLD = "<b>Vote: Old</b>"
QUOTE = f"<blockquote>{OLD}</blockquote>"

FORUMS = {
    "phpbb": f"""<div id="p{{id}}" class="post bg1"><dl class="postprofile"><dt><a></a>
        <a class="username-coloured">{{author}}</a></dt></dl><div class="postbody">
        <div class="content">{QUOTE}{{html}}</div><div class="signature">{OLD}</div></div></div>""",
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
    "nodebb": f"""<li component="post" data-index="{{index}}" data-username="{{author}}">
        <div component="post/content">{QUOTE}{{html}}</div>
        <div component="post/signature">{OLD}</div></li>""",
}


def page(forum, posts, number=1, first=1, next_link=None):
    """Page `number`, whose `posts` are (author, html) and are numbered from `first`."""
    body = "".join(
        FORUMS[forum].format(id=9000 + n, number=n, index=n - 1, author=escape(author), html=html)
        for n, (author, html) in enumerate(posts, first)
    )
    link = f'<link rel="next" href="{next_link}">' if next_link else ""
    pages = f'<ul class="pagination"><li class="active">{number}</li></ul>'
    return f"<!doctype html><html><head>{link}</head><body>{pages}{body}</body></html>"
