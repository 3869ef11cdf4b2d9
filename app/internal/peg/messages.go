package peg

import "github.com/tilemind/tilemind/app/internal/i18n"

var msgReply = i18n.Message{En: "{0} black, {1} white", Zh: "{0} 黑 {1} 白", Ja: "{0}ヒット {1}ブロー"}
