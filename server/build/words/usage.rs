use proc_macro2::{TokenStream, TokenTree};

/// One use of `t!`, `tr!` or `refusal!`.
pub struct Usage {
    pub key: String,
    pub variables: Vec<String>,
}

/// Code that does not lex has no usages: the compiler explains that better.
pub fn find(code: &str) -> Vec<Usage> {
    let mut usages = Vec::new();
    collect(code.parse().unwrap_or_default(), &mut usages);
    usages
}

fn collect(stream: TokenStream, usages: &mut Vec<Usage>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && is(bang, '!')
        {
            usages.extend(read_call(&name.to_string(), group.stream()));
        }
        collect(group.stream(), usages);
    }
}

fn read_call(name: &str, arguments: TokenStream) -> Option<Usage> {
    let (key_position, prefix) = match name {
        "t" => (0, ""),
        "tr" => (1, ""),
        "refusal" => (1, "error-"),
        _ => return None,
    };
    let tokens: Vec<TokenTree> = arguments.into_iter().collect();
    let mut arguments = tokens.split(|token| is(token, ',')).skip(key_position);
    let [TokenTree::Literal(key)] = arguments.next()? else { return None };
    let variables = arguments.filter_map(|argument| match argument {
        [TokenTree::Ident(variable), equals, ..] if is(equals, '=') => Some(variable.to_string()),
        _ => None,
    });
    Some(Usage {
        key: format!("{prefix}{}", key.to_string().trim_matches('"')),
        variables: variables.collect(),
    })
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
