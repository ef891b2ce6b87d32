package lang

import "goldspan/engine/internal/match/fold"

// chinese serves both scripts. Each character is a token, so most of its words are phrases.
func chinese() data {
	return data{
		writing: fold.Writing{Decimal: '.', Grouping: ","},
		denial:  "不是%。",
		words: map[Role]string{
			Filler:       "的 了 吗 嗎 呢 吧 啊 它 它们 它們 这 這 那 其 就 都 也 很",
			Article:      "一个 一個 一种 一種 这个 這個 那个 那個",
			Person:       "我 你 他 她 我们 我們",
			Verb:         "是 为 為 有 会 會 能 可以 要 应该 應該 应 應 用 使用",
			Preposition:  "在 对 對 对于 對於 从 從 由 于 於",
			Subordinator: "因为 因為 由于 由於 所以 因此 但 但是 不过 不過 虽然 雖然 如果 而 而是 即",
			And:          "和 与 與 及 以及 跟 还有 還有 然后 然後",
			Or:           "或 或者 或是 还是 還是",
			Also:         "也 还 還",
			Maybe:        "可能 也许 也許 或许 或許 大概",
			Remark:       "嗯 对 對 是的 好的 当然 當然 显然 顯然 我认为 我認為 我觉得 我覺得 答案 首先 最后 最後 谢谢 謝謝",
			Category:     "算法 演算法 方法 系统 系統 结构 結構 定律 市 省 遍历 遍歷",

			Denial:     "不 没 沒 没有 沒有 无 無 非 未 别 別 勿",
			Denier:     "不是 并非 並非 而非 绝非 絕非 除了 排除 不同于 不同於 避免 而不",
			VerbDenial: "不 没 沒 未 别 別 勿 无 無 非",
			Disbelief:  "不认为 不認為 不觉得 不覺得",
			NoDenial:   "不仅 不僅 不但 不只 不止 不光 不过 不過 不错 不錯 没错 沒錯 无疑 無疑 非常 除非 无非 無非 不外乎 特别 特別 分别 分別 区别 區別 类别 類別 级别 級別 识别 識別 不得不 不是不 莫非 南非",
			Linker:     "它 这 這 那 个 個 我 认为 認為 觉得 覺得 选 選 选择 選擇 采用 採用 需要 需 该 該 可能 算 叫 属于 屬於 含 包含 在 由 答案 并 並 也 都 就 则 則 肯定 一定 绝对 絕對 法 太 的",
			Verdict:    "对 對 正确 正確 答案 合适 合適",
			Ability:    "行 适用 適用 适合 適合 处理 處理 支持 工作 可行 胜任 勝任",
			Rejection:  "错的 錯的 错误 錯誤",
			Failure:    "错了 錯了 失败 失敗 失效 出错 出錯 太慢",
			Only:       "只 仅 僅",

			Minus:         "负 負 零下",
			Plus:          "加 正",
			Point:         "点 點",
			Percent:       "百分之",
			BoundBefore:   "小于 小於 大于 大於 少于 少於 多于 多於 至少 至多 最多 最少 超过 超過 不到 不超过 不超過 低于 低於 高于 高於",
			BoundAfter:    "以上 以下 以内 以內",
			To:            "到 至",
			Approximately: "约 約 大约 大約 大概 将近 將近 左右",
			AnswerMarker:  "最终答案 最終答案 答案 结果 結果 答",
			NoNumber:      "一定 一样 一樣 一些 一般 一直 一起 一切 一种 一種 之一 唯一 统一 統一 万一 萬一 十分 百分",
		},
		choosing: Choosing{
			Answer:    "答案",
			Noun:      "选项",
			Option:    "选项",
			Picks:     "选 选择 故选",
			Links:     "是 为 应该是 应为",
			Might:     "也可能是",
			Final:     "最终",
			Revises:   "等等 更正 其实",
			Right:     "正确 对",
			Wrong:     "错 错误",
			Not:       "不",
			Supposes:  "如果 假设",
			Concludes: "所以 因此 综上",
			Fills:     "也 只有",
			GoesOn:    "因为 由于 而 但 项",
			Question:  "问题 题目",
		},
		numbers: numberData{
			cardinals: "0:零,〇 一 二,两,兩 三 四 五 六 七 八 九",
			scales:    "10:十 100:百 1e3:千 1e4:万,萬 1e8:亿,億",
			digitwise: true,
		},
	}
}
