#include "backdrop_menu.hpp"
#include "dialogs.hpp"

namespace pothole::scenes {
namespace {

class Question final : public BackdropMenu {
public:
    Question(SceneContext& context, std::string question, std::string yes, std::function<void()> onYes)
        : BackdropMenu(context, Background::SceneBelow), m_question(std::move(question)),
          m_yes(std::move(yes)), m_onYes(std::move(onYes)) {}

    std::string_view name() const override { return "question"; }

    /// The harmless answer comes first and has the focus.
    std::vector<ui::MenuItem> items() override {
        const auto agree = [this] {
            goBack();
            m_onYes();
        };
        std::vector<ui::MenuItem> all{{text("question.cancel"), {}, [this] { goBack(); }},
                                      {m_yes, {}, agree}};
        layOutButtons(all, 390);
        return all;
    }

private:
    void drawContent(gfx::Canvas& canvas) override {
        const gfx::Rect card{300, 236, 680, 236};
        ui::drawCard(canvas, card);
        strokeRect(canvas, card, 3, gfx::colors::slate);
        drawParagraph(canvas, m_question, {336, 272, 608, 100}, {.size = 28, .align = gfx::Align::Middle});
    }

    void drawItem(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        drawButton(canvas, item, index);
    }

    std::string m_question;
    std::string m_yes;
    std::function<void()> m_onYes;
};

} // namespace

void openQuestion(SceneContext& context, std::string question, std::string yes, std::function<void()> onYes) {
    context.shell.scenes.push<Question>(context, std::move(question), std::move(yes), std::move(onYes));
}

} // namespace pothole::scenes
